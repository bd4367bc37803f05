import type { Page } from 'playwright/test';
import { clients } from '@shared/api/catalog/clients';
import { activityTypes } from '@shared/api/work/activity-types';
import { projects } from '@shared/api/work/projects';
import { appCode } from '../../support/authenticator';
import { CNPJ } from '../../support/builders';
import { button, field, fill, rowsOf, section, signIn, signOut } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { startTimer, storedActivities } from '../kit/hours';

const COLLEAGUE = { email: 'rita@example.com', password: 'primeira-senha' };

async function enrol(page: Page, password: string, picture: string, proof = {}) {
  await fill(page, { Senha: password, ...proof });
  await button(page, 'Continuar').click();
  const listed = page.getByRole('list', { name: 'Códigos de recuperação' }).getByRole('listitem');
  await expect(listed).toHaveCount(10);
  const recoveryCodes = await listed.allTextContents();
  await screenshot(page, `${picture}-codes`);
  await button(page, 'Já guardei').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await screenshot(page, `${picture}-qr`);
  await expectAccessible(page);
  const secret = (await page.getByText(/^([A-Z2-7]{4} ?){8}$/).textContent()).replaceAll(' ', '');
  const code = (ahead = 0) => appCode(secret, Date.now() / 1000 + ahead);
  await fill(page, { Código: code() });
  await button(page, 'Ativar').click();
  return { recoveryCodes, code };
}

async function enterCode(page: Page, code: string) {
  await fill(page, { Código: code });
  await button(page, 'Entrar').click();
}

test('two-factor sign-in, chosen in the app and required in a browser', async ({
  serve,
  launch,
  openBrowser,
}) => {
  const { url } = await serve();
  const app = await launch();
  const { page, invoke, goTo } = app;
  unwrap(await invoke('connection:choose', { mode: 'remote', url }));
  await signIn(page, ADMIN);
  await expect(page).toHaveURL(/\/timer$/);
  const body = { ...COLLEAGUE, name: 'Rita Inventada', role_id: 3 };
  unwrap(await invoke('api:request', { method: 'POST', path: 'users', body }));
  const { id: client_id } = await app.api(clients.create, { body: { name: 'Cliente Fictício', cnpj: CNPJ } });
  await app.api(projects.create, { body: { name: 'Projeto Fictício', status_id: 1, client_id } });
  await app.api(activityTypes.create, { body: { name: 'Consultoria', status_id: 1 } });
  const browser = await openBrowser(url);
  let spareCode = '';

  await test.step('the administrator turns it on, and signs in with either kind of code', async () => {
    await goTo('/profile');
    await button(page, 'Configurar').click();
    const { recoveryCodes, code } = await enrol(page, ADMIN.password, 'two-factor');
    await expect(page.getByText('Códigos de recuperação restantes: 10')).toBeVisible();
    await signOut(page);
    await signIn(page, ADMIN);
    await enterCode(page, code(-3600));
    await expect(page.getByText('Código incorreto')).toBeVisible();
    await screenshot(page, 'two-factor-login');
    await enterCode(page, code(30));
    await expect(page).toHaveURL(/\/timer$/);
    await signIn(browser, ADMIN);
    await enterCode(browser, recoveryCodes[0]);
    await expect(browser).toHaveURL(/\/timer$/);

    await goTo('/profile');
    await button(page, 'Novos códigos').click();
    await fill(page, { Senha: ADMIN.password, Código: recoveryCodes[1] });
    await button(page, 'Gerar').click();
    spareCode = await page.getByRole('dialog').getByRole('listitem').first().textContent();
    await button(page, 'Já guardei').click();
  });

  await test.step("they end the browser's session", async () => {
    const sessions = rowsOf(section(page, 'Sessões abertas'));
    await expect(sessions).toHaveCount(2);
    await screenshot(page, 'two-factor-profile');
    await button(page, 'Encerrar').click();
    await expect(sessions).toHaveText([/Aplicativo.*Esta sessão/]);
    await browser.reload();
  });

  await test.step('they change phones, and end all their other sessions at once', async () => {
    await button(page, 'Trocar de celular').click();
    const { recoveryCodes, code } = await enrol(page, ADMIN.password, 'two-factor-phone', {
      Código: spareCode,
    });
    await expect(page.getByRole('dialog')).toBeHidden();
    spareCode = recoveryCodes[0];
    await signIn(browser, ADMIN);
    await enterCode(browser, code(30));
    await expect(browser.getByRole('navigation').first()).toBeVisible();
    await page.reload();
    await button(page, 'Encerrar as outras').click();
    await expect(rowsOf(section(page, 'Sessões abertas'))).toHaveText([/Esta sessão/]);
    await browser.goto(url);
  });

  await test.step('a role requires it, and its user is led to enrol', async () => {
    await goTo('/roles/3/edit');
    await field(page, 'Exigir verificação em duas etapas').check();
    await screenshot(page, 'two-factor-role');
    await button(page, 'Atualizar').click();
    await expect(page.getByText('Perfil Atualizado')).toBeVisible();
    await signIn(browser, COLLEAGUE);
    await expect(browser.getByRole('heading', { name: 'Ative a verificação em duas etapas' })).toBeVisible();
    await enrol(browser, COLLEAGUE.password, 'two-factor-required');
    await expect(browser).toHaveURL(/\/timer$/);
  });

  await test.step('the administrator resets it', async () => {
    await goTo('/users/2/show');
    await expect(button(page, 'Redefinir verificação')).toBeVisible();
    await screenshot(page, 'two-factor-user');
    await button(page, 'Redefinir verificação').click();
    await button(page, 'Redefinir').click();
    await expect(page.getByText('Desativada', { exact: true })).toBeVisible();
  });

  await test.step('they turn their own off, and lose nothing typed when their role comes to require it', async () => {
    await goTo('/profile');
    await button(page, 'Desativar').click();
    await fill(page, { Senha: ADMIN.password, Código: spareCode });
    await button(page.getByRole('dialog'), 'Desativar').click();
    await expect(button(page, 'Configurar')).toBeVisible();
    await startTimer(app, 'Em curso');
    await expect.poll(() => storedActivities(app, 'Em curso')).toMatchObject([{ timestamp_end: null }]);
    await goTo('/teams/create');
    await fill(page, { Nome: 'Pela metade' });
    unwrap(await invoke('api:request', { method: 'PUT', path: 'roles/1', body: { requires_two_factor: 1 } }));
    await expect(page.getByText('As horas do timer estão guardadas')).toBeVisible();
    await screenshot(page, 'two-factor-timer');
    await button(page, 'Parar timer').click();
    await expect(button(page, 'Parar timer')).toBeHidden();
    await enrol(page, ADMIN.password, 'two-factor-interrupted');
    await expect(field(page, 'Nome')).toHaveValue('Pela metade');
    await expect
      .poll(() => storedActivities(app, 'Em curso'))
      .toMatchObject([{ timestamp_end: expect.any(String) }]);
  });
});
