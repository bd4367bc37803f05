import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { field } from '../kit/controls';
import { appCommand, electronFlags } from '../kit/electron';
import { expect, test } from '../kit/fixtures';
import { startTimer, storedActivities } from '../kit/hours';

const WORK = 'Migração do cadastro';

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('killing the embedded server, and then the app, loses no time', async ({ openExample, launch }) => {
  const app = await openExample('consultant');
  const { start } = await startTimer(app, WORK);

  const firstServer = (await app.serverPid())!;
  process.kill(firstServer, 'SIGKILL');
  await expect.poll(async () => (await app.serverPid()) ?? firstServer).not.toBe(firstServer);
  expect(await storedActivities(app, WORK)).toMatchObject([{ timestamp_end: null }]);
  expect((await app.timer()).running?.start).toBe(start);

  const secondServer = (await app.serverPid())!;
  await app.kill();
  await expect.poll(() => isAlive(secondServer)).toBe(false);

  const reopened = await launch({ userData: app.userData });
  await expect(reopened.page.getByText(WORK).first()).toBeVisible();
  expect((await reopened.timer()).running?.start).toBe(start);
  const beforeStop = Math.floor(Date.now() / 1000);
  await reopened.clickTray('Parar timer');
  await expect
    .poll(() => storedActivities(reopened, WORK))
    .toMatchObject([{ timestamp_end: expect.any(String) }]);
  const [stored] = await storedActivities(reopened, WORK);
  expect(stored!.total).toBeGreaterThanOrEqual(beforeStop - start);
  expect(stored!.total).toBeLessThanOrEqual(Date.now() / 1000 - start);
});

test('launching again shows the same instance, and the window keeps its size', async ({
  openExample,
  launch,
}) => {
  const app = await openExample('consultant');
  const running = await startTimer(app, WORK);
  await app.resizeWindow(1100, 700);
  await expect.poll(() => app.page.evaluate(() => innerWidth)).toBe(1100);
  await app.closeWindow();
  expect(await app.isWindowVisible()).toBe(false);

  const { executablePath, args } = appCommand(electronFlags(app.userData));
  // The tests' clock, in NODE_OPTIONS, would load before Electron's own modules exist.
  const env = { ...process.env, NODE_OPTIONS: undefined };
  expect(await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')).toEqual([0, null]);
  await expect.poll(app.isWindowVisible).toBe(true);
  expect((await app.timer()).running).toMatchObject({ start: running.start });

  await app.clickTray('Sair');
  await app.exited;
  const reopened = await launch({ userData: app.userData });
  await expect.poll(() => reopened.page.evaluate(() => innerWidth)).toBe(1100);
});

test('a damaged settings file does not stop the app from opening', async ({ launch, newFolder }) => {
  const userData = await newFolder();
  await writeFile(path.join(userData, 'settings.json'), '{"session": {"conn');
  const { page } = await launch({ userData });
  await expect(page.getByText('Usar neste computador')).toBeVisible();
});

test('a server that cannot start says why, and starts once the cause is gone', async ({
  launch,
  newFolder,
}) => {
  const userData = await newFolder();
  const obstacle = path.join(userData, 'data');
  await writeFile(obstacle, 'a file where the folder should be');
  const app = await launch({ userData });
  await app.page.getByText('Usar neste computador').click();
  await expect.poll(async () => (await app.state()).server).toBe('unreachable');
  await expect(app.page.getByText((await app.state()).problem!)).toBeVisible();

  await rm(obstacle);
  await app.page.getByRole('button', { name: 'Tentar novamente' }).click();
  await expect.poll(app.state).toMatchObject({ server: 'ready', capabilities: { needs_setup: true } });
});

test('quitting with an unsaved form asks first', async ({ openExample }) => {
  const app = await openExample('admin');
  await app.goTo('/clients/create');
  await field(app.page, 'Nome').click();
  await app.page.keyboard.type('Pela metade');
  await app.answerQuestions('Continuar editando');
  await app.clickTray('Sair');
  await expect.poll(app.questions).toEqual([expect.stringContaining('alterações não salvas')]);
  await expect(field(app.page, 'Nome')).toHaveValue('Pela metade');

  await app.answerQuestions('Descartar');
  await app.clickTray('Sair');
  await app.exited;
});
