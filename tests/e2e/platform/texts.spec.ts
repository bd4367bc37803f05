import { emailTexts } from '@shared/api/platform/email-texts';
import { pdfTemplates } from '@shared/api/platform/pdf-templates';
import { button, field, signIn } from '../kit/controls';
import { ADMIN, expect, expectAccessible, test, unwrap } from '../kit/fixtures';

test('an administrator rewords an e-mail and a PDF text', async ({ openExample }) => {
  const app = await openExample('admin');
  const { page } = app;
  const params = { id: 1 };
  const preview = page.getByRole('region', { name: 'Prévia com dados de exemplo' });
  const body = field(page, 'Corpo');

  await test.step('text left as it was keeps its HTML', async () => {
    const html = '<div><b>Código:</b>&nbsp;{{codigo}}<br></div>';
    await app.api(emailTexts.update, { params, body: { body: html } });
    await app.goTo('/mails');
    await page.getByRole('link', { name: 'password-recovery' }).click();
    await page.getByRole('link', { name: 'Editar' }).click();
    await body.press('x');
    await body.press('Backspace');
    await field(page, 'Assunto').fill('Senha de ');
    await page.getByRole('button', { name: '{{ usuario }}' }).click();
    await expect(preview).toContainText('Senha de Ana Exemplo');
    await button(page, 'Atualizar').click();
    await expect(page.getByRole('cell', { name: 'Senha de {{ usuario }}' })).toBeVisible();
    expect((await app.api(emailTexts.show, { params })).body).toBe(html);
  });

  await test.step('a broken placeholder is named, and can be mended', async () => {
    await app.goTo('/pdf/1/edit');
    const text = field(page, 'Texto');
    await text.fill('Para {{ clinte }}');
    await expect(preview).toContainText('“clinte” não existe');
    await button(page, 'Atualizar').click();
    await expect(text).toHaveAccessibleDescription(/“clinte” não existe/);
    await expectAccessible(page);
    await text.fill('Para ');
    await page.getByRole('button', { name: '{{ cliente }}' }).click();
    await text.selectText();
    await button(page, 'Negrito').click();
    await expect(preview.locator('strong')).toHaveText('Para Metalúrgica Modelo');
    await text.press('ControlOrMeta+Enter');
    await expect(page).toHaveURL(/\/pdf$/);
    expect((await app.api(pdfTemplates.show, { params })).description).toBe(
      '<p><strong>Para {{ cliente }}</strong></p>',
    );
  });
});

// A server that keeps to the specification has no preview, so the editor shows HTML that no server has cleaned.
test('script in rich text never runs, and nothing outside loads unasked', async ({
  serve,
  launch,
  consoleErrors,
}) => {
  const server = await serve({ specOnly: true });
  const app = await launch();
  const { page } = app;
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: server.url }));
  await signIn(page, ADMIN);
  await expect(page.getByRole('navigation').first()).toBeVisible();
  await app.goTo('/pdf/1/edit');
  await field(page, 'Texto').fill(
    `<div><script>window.ran = 1</script><img src="x" onerror="window.ran = 1">
    <a href="javascript:window.ran = 1" onclick="window.ran = 1">armadilha</a>
    <a href="${server.url}/ajuda">ajuda</a><img alt="Logo" src="${server.url}/logo.png"></div>`,
  );
  await button(page, 'Ver como fica').click();
  await page.getByText('armadilha').click();
  await page.getByRole('link', { name: 'ajuda' }).click();
  await expect.poll(app.opened).toEqual([`${server.url}/ajuda`]);
  await expect(page.locator('form').locator('script, img, [onclick], [href^=javascript]')).toHaveCount(0);
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);

  consoleErrors.allow(/Failed to load resource/);
  await button(page, 'Mostrar imagens externas').click();
  await expect(page.getByAltText('Logo', { exact: true })).toHaveAttribute('src', /^app:.*logo\.png$/);
});
