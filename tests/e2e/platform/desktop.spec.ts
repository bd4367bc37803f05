import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { activities } from '@shared/api/work/activities';
import { currentInstant, HOUR, toIso } from '@shared/domain/time';
import { button, field, runningBar } from '../kit/controls';
import type { DesktopApp } from '../kit/desktop-app';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

test.skip(process.platform !== 'linux', 'The keys are pressed with xdotool');

const xdotool = (...args: string[]) => execFileSync('xdotool', args, { encoding: 'utf8' }).trim();
const focusedTitle = (app: DesktopApp) => () =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow()?.getTitle());
const runningIn = (app: DesktopApp) => async () => (await app.timer()).running?.work.description;

test('the timer is driven from the keyboard with the window closed and the server down', async ({
  serve,
  launch,
  consoleErrors,
}) => {
  const server = await serve({ example: true });
  const app = await launch({ env: { EXPEDIENTE_SERVER_URL: server.url } });
  await app.signInAs('consultant');
  const [work] = unwrap(await app.invoke('timer:refresh')).recent;
  unwrap(await app.invoke('timer:catalog'));
  unwrap(await app.invoke('timer:start', { ...work!, description: 'Migração do zelador' }));
  await app.closeWindow();

  await test.step('one shortcut stops and resumes', async () => {
    xdotool('key', 'ctrl+alt+shift+p');
    await expect.poll(runningIn(app)).toBeUndefined();
    xdotool('key', 'ctrl+alt+shift+p');
    await expect.poll(runningIn(app)).toBe('Migração do zelador');
  });

  await server.stop();
  const opened = app.electron.waitForEvent('window');
  xdotool('key', 'ctrl+alt+shift+n');
  const quick = await opened;
  consoleErrors.watch(quick);

  await test.step('a project takes a new description', async () => {
    await expect.poll(focusedTitle(app)).toBe('Início rápido');
    await expect(quick.getByRole('option').first()).toContainText('Migração do zelador');
    await expectAccessible(quick);
    await screenshot(quick, 'quick-entry');
    await field(quick, 'Atividade, projeto ou ticket').fill(work!.names.project!);
    await quick.keyboard.press('Tab');
    await field(quick, 'Descrição').fill('Ata <b>nova</b>');
    await quick.keyboard.press('Enter');
    await expect.poll(runningIn(app)).toBe('Ata <b>nova</b>');
    await expect.poll(focusedTitle(app)).toBeUndefined();
  });

  await test.step('a few letters resume past work', async () => {
    xdotool('key', 'ctrl+alt+shift+n');
    await expect.poll(focusedTitle(app)).toBe('Início rápido');
    xdotool('type', 'migracao zel\n');
    await expect.poll(runningIn(app)).toBe('Migração do zelador');
    await expect.poll(app.trayLabels).toContainEqual(expect.stringMatching(/aguardam? o servidor/));
    expect(await app.isWindowVisible()).toBe(false);
  });

  await test.step('the small window has the same sandbox and policy', async () => {
    expect(await quick.evaluate(() => 'require' in window || 'process' in window)).toBe(false);
    const reply = await quick.reload();
    expect(reply?.headers()['content-security-policy']).toContain("default-src 'none'");
  });
});

test('preferences, a reminder, the total, quitting and starting hidden', async ({ openExample, launch }) => {
  const app = await openExample('consultant');
  const { page } = app;
  const setting = (name: string) => page.getByRole('group', { name, exact: true });
  const autostart = path.join(process.env.XDG_CONFIG_HOME!, 'autostart/expediente.desktop');
  await app.clickTray('Preferências');

  await test.step('a bad number is explained, and a good one saved', async () => {
    await field(page, 'Horas de timer ligado').fill('0');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Informe um número inteiro de 1 a 24 horas');
    await field(page, 'Horas de timer ligado').fill('2');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeHidden();
  });

  await test.step('a shortcut is rebound, and told when it cannot be', async () => {
    const toggle = setting('Parar ou retomar o timer');
    await button(toggle, 'Ctrl+Alt+Shift+P').click();
    await page.keyboard.press('Shift+K');
    await expect(toggle).toContainText('Use Ctrl, Alt ou Cmd');
    await page.keyboard.press('Control+Alt+Shift+N');
    await expect(toggle).toContainText('já tem outra função');
    // The window manager holds this one.
    await page.keyboard.press('Alt+F4');
    await expect(toggle).toContainText('já usa este atalho');
    await screenshot(page, 'preferences');
    await button(toggle, 'Alt+F4').click();
    await page.keyboard.press('Control+Alt+K');
    await expect(button(toggle, 'Ctrl+Alt+K')).toBeVisible();
    await expect(toggle.getByRole('alert')).toBeHidden();
  });

  await field(page, 'Abrir ao ligar o computador').dispatchEvent('click');
  await expect(field(page, 'Abrir ao ligar o computador')).toBeChecked();
  expect(readFileSync(autostart, 'utf8')).toMatch(/^Exec=.*"--hidden"$/m);
  await expectAccessible(page);

  await test.step('a long timer is told of, and the click opens it', async () => {
    const { project_id, type_id } = unwrap(await app.invoke('timer:refresh')).recent[0]!;
    unwrap(await app.invoke('timer:stop'));
    const timestamp_start = toIso(currentInstant() - 3 * HOUR);
    const body = { project_id: project_id!, type_id, description: 'Esquecido', timestamp_start };
    await app.api(activities.create, { body });
    const titles = async () => (await app.notifications()).map(({ title }) => title);
    await expect.poll(titles).toContain('Timer ligado há 03:00');
    await app.clickNotification('Timer ligado');
    await expect(runningBar(page)).toContainText('Esquecido');
  });

  await test.step('quitting asks, and the tray agrees with the screen', async () => {
    await app.answerQuestions('Cancelar');
    await app.clickTray('Sair');
    await expect.poll(app.questions).toEqual(['Sair com o timer em andamento?']);
    xdotool('key', 'ctrl+alt+k');
    await expect(runningBar(page)).toBeHidden();
    const onScreen = page.getByRole('region', { name: 'Resumo da semana' }).getByRole('definition').first();
    await expect(async () => {
      expect(await app.trayLabels()).toContain(`Hoje: ${(await onScreen.innerText()).slice(0, 5)}`);
    }).toPass();
    xdotool('key', 'ctrl+alt+k');
    await expect(runningBar(page)).toBeVisible();
    await app.answerQuestions('Parar o timer e sair');
    await app.clickTray('Sair');
    await app.exited;
  });

  const again = await launch({ userData: app.userData, args: ['--hidden'] });
  await expect.poll(again.trayLabels).toContain('Timer parado');
  expect(await again.isWindowVisible()).toBe(false);
  await again.clickTray('Preferências');
  await expect(field(again.page, 'Horas de timer ligado')).toHaveValue('2');
  await expect(field(again.page, 'Abrir ao ligar o computador')).toBeChecked();
  await field(again.page, 'Abrir ao ligar o computador').dispatchEvent('click');
  await expect.poll(() => existsSync(autostart)).toBe(false);
});
