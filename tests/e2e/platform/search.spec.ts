import { field, startFromBar } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

test('the keyboard finds a record, a screen and an action, and lists its shortcuts', async ({
  launch,
  serve,
}) => {
  const app = await launch();
  unwrap(
    await app.invoke('connection:choose', { mode: 'remote', url: (await serve({ example: true })).url }),
  );
  await app.signInAs('admin');
  const { page } = app;
  const options = page.getByRole('dialog', { name: 'Busca' }).getByRole('option');
  async function find(words: string, first: string) {
    await page.keyboard.press('ControlOrMeta+k');
    await field(page, 'Buscar em tudo').fill(words);
    await expect(options.first()).toContainText(first);
  }
  async function run(words: string, first: string) {
    await find(words, first);
    await page.keyboard.press('Enter');
  }

  await app.goTo('/timer');
  await startFromBar(page, 'Revisão do manual', 'Atividades internas');
  const timer = page.getByRole('group', { name: 'Timer em andamento' });
  await expect(timer).toBeVisible();
  await run('parar', 'Parar timer');
  await expect(timer).toBeHidden();
  await run('retomar', 'Retomar timer');
  await expect(timer).toBeVisible();

  await find('MODÊLO wms', 'WMS Modelo');
  await expectAccessible(page);
  await screenshot(page, 'search');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'WMS Modelo', exact: true })).toBeVisible();

  const shortcuts = page.getByRole('dialog', { name: 'Atalhos do teclado' });
  await page.keyboard.press('?');
  await expect(shortcuts).toContainText('Na grade da semana');
  await expect(shortcuts).toContainText(process.platform === 'darwin' ? 'CtrlOptionShiftP' : 'CtrlAltShiftP');
  await expectAccessible(page);
  await screenshot(page, 'shortcuts');
  await page.keyboard.press('Escape');

  await run('criar time', 'Novo Time');
  await expect(page.getByRole('heading', { name: 'Novo Time' })).toBeVisible();
  await field(page, 'Nome').press('?');
  await find('escuro', 'Tema: Escuro');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Nome')).toBeFocused();
  await expect(field(page, 'Nome')).toHaveValue('?');
  await expect(shortcuts).toBeHidden();
});

test('with the specification alone it finds screens and actions', async ({ launch, serve }) => {
  const app = await launch();
  unwrap(
    await app.invoke('connection:choose', { mode: 'remote', url: (await serve({ specOnly: true })).url }),
  );
  unwrap(await app.invoke('session:login', { email: ADMIN.email, password: ADMIN.password }));
  const { page } = app;
  await page.getByRole('button', { name: 'Buscar…' }).click();
  await field(page, 'Buscar em tudo').fill('atividades internas');
  await expect(page.getByRole('dialog')).toContainText('Nenhum Resultado Encontrado');
  await field(page, 'Buscar em tudo').fill('atalhos');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Atalhos do teclado' })).toBeVisible();
});
