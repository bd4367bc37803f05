import type { Page } from 'playwright/test';
import { startSmtpServer } from '../../support/smtp-server';
import { button, field, link, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';
import { startServer } from '../kit/standalone-server';

const PHONE = { width: 390, height: 800 };
const FINGERTIP = 44;

async function expectTouchable(page: Page, name: string) {
  await screenshot(page, name);
  const small = await page.locator('button, [role=combobox], nav a, header a').evaluateAll(
    (controls, least) =>
      controls
        .map((control) => ({ html: control.outerHTML.slice(0, 200), box: control.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0 && Math.round(Math.min(box.width, box.height)) < least)
        .map(({ html }) => html),
    FINGERTIP,
  );
  expect.soft(small, name).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
}

test('on a phone, a client sees the hours left and rates a ticket', async ({ serve, openBrowser }) => {
  const page = await openBrowser((await serve({ example: true })).url);
  await page.setViewportSize(PHONE);
  await button(page, 'Cliente').click();
  await expect(page.getByRole('list', { name: 'Horas contratadas' })).toContainText(
    /Usadas .* de .*(Restam|Excedidas)/,
  );
  await page.getByText('Todos', { exact: true }).click();
  await expect(rowsOf(page).filter({ hasText: 'Estoque diverge' })).toBeVisible();
  await expectTouchable(page, 'phone-quota');
  await link(page, 'Estoque diverge do inventário').click();
  await field(page, 'Interação').waitFor();
  await expectTouchable(page, 'phone-closed');
  await button(page, 'Alterar').click();
  await button(page, 'Regular').click();
  await expectTouchable(page, 'phone-rating');
  await button(page, 'Enviar avaliação').click();
  await expect(page.getByRole('complementary', { name: 'Detalhes' })).toContainText('Regular');
  await page.goBack();
  await link(page, 'Novo Ticket').click();
  await field(page, 'Descrição').waitFor();
  await expectTouchable(page, 'phone-new');
});

test("a closing e-mail's link rates nothing until it is confirmed", async ({
  newFolder,
  copyExample,
  setClock,
  openBrowser,
}) => {
  const [data, smtp] = [await newFolder(), await startSmtpServer()];
  await copyExample(data);
  const server = await startServer(data, ['--public-url', 'https://suporte.example.com']);
  let token = '';
  async function call(method: string, path: string, body?: object) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const reply = await fetch(`${server.url}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    expect(reply.ok, path).toBe(true);
    return reply.json();
  }
  try {
    ({ token } = await call('POST', 'auth/login', { email: 'ana@example.com', password: 'exemplo123' }));
    await call('PUT', 'mail/settings', smtp.settings);
    await call('PUT', 'tickets/6', { status_id: 3 });
    await server.stop();
    setClock('2026-12-30 09:00:00');
    await server.restart();
    const linkInMail = () => /\/rate\?[^"]+score=1/.exec(smtp.received.map(({ html }) => html).join())?.[0];
    await expect.poll(linkInMail, { timeout: 40_000 }).toBeDefined();

    const page = await openBrowser(server.url + linkInMail()!.replace('&amp;', '&'));
    await page.setViewportSize(PHONE);
    await expect(button(page, 'Ruim')).toHaveAttribute('aria-pressed', 'true');
    await expectTouchable(page, 'phone-link');
    await expectAccessible(page);
    expect((await call('GET', 'tickets/6')).rating).toBeNull();
    await button(page, 'Confirmar avaliação').click();
    await expect(page.getByRole('heading', { name: 'Agradecemos a sua avaliação' })).toBeVisible();
    expect((await call('GET', 'tickets/6')).rating).toEqual({ score: 1, comment: null });
    await page.goto('about:blank');
  } finally {
    await Promise.all([server.stop(), smtp.close()]);
  }
});
