import { readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright/test';
import { clients } from '@shared/api/catalog/clients';
import { backupName } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import { button, choice, rowsOf, signIn, startFromBar } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { runCli } from '../kit/standalone-server';

const confirmRestore = (page: Page) => button(page.getByRole('dialog'), 'Restaurar').click();

test('a new computer takes a backup, and the button brings the data back without losing the timer', async ({
  launch,
  newFolder,
}) => {
  const [former, folder] = [await newFolder(), await newFolder()];
  const archive = path.join(former, 'copia.tar.gz');
  await runCli(['create-admin', '--email', ADMIN.email, '--data', former]);
  await runCli(['backup', archive, '--data', former]);
  const app = await launch();
  const { page } = app;
  await app.answerOpenDialog(archive);
  await choice(page, 'Restaurar um backup').click();
  await confirmRestore(page);
  await signIn(page, ADMIN);
  await expect(page).toHaveURL(/\/timer$/);

  await app.goTo('/backup');
  await app.answerOpenDialog(folder);
  await button(page, 'Escolher pasta').click();
  await expect(page.getByText(folder)).toBeVisible();
  await button(page, 'Fazer backup agora').click();
  await expect(page.getByText('Backup feito e conferido.')).toBeVisible();
  await expectAccessible(page);
  await screenshot(page, 'backup');

  await app.goTo('/timer');
  await startFromBar(page, 'Depois do backup');
  await expect.poll(async () => (await app.timer()).running?.activityId).toBeTruthy();
  await app.goTo('/backup');
  await button(rowsOf(page).filter({ hasText: 'Manual' }).first(), 'Restaurar').click();
  await confirmRestore(page);
  await expect(page.getByRole('heading', { name: 'Faça Login' })).toBeVisible();
  expect(await app.invoke('backup:create')).toMatchObject({ failure: { code: 'FORBIDDEN' } });
  await signIn(page, ADMIN);
  await expect.poll(app.timer).toMatchObject({
    running: null,
    unsent: [{ work: { description: 'Depois do backup' }, refusal: expect.stringContaining('removida') }],
  });
  expect(await readdir(folder)).toContainEqual(expect.stringContaining('antes-de-restaurar'));
});

test("a team server's screen shows its last backup, and how to restore it", async ({
  serve,
  openBrowser,
}) => {
  const server = await serve();
  await runCli(['backup', '--data', server.data]);
  const page = await openBrowser(server.url);
  await signIn(page, ADMIN);
  await expect(page).toHaveURL(/\/timer$/);
  await page.goto(`${server.url}/backup`);
  await expect(page.getByText(/Último backup: .*há menos de uma hora/)).toBeVisible();
  await expect(page.getByText('expediente-server restore ARQUIVO --data')).toContainText(server.data);
  await screenshot(page, 'backup-server');
});

test('a damaged database offers the latest daily backup that verifies', async ({ launch, newFolder }) => {
  const userData = await newFolder();
  const data = path.join(userData, 'data');
  await runCli(['create-admin', '--email', ADMIN.email, '--data', data]);
  const first = await launch({ userData });
  unwrap(await first.invoke('connection:choose', { mode: 'local' }));
  unwrap(await first.invoke('session:login', ADMIN));
  const before = await first.api(clients.list, {});
  await expect
    .poll(async () => unwrap(await first.invoke('backup:state')).backups, { timeout: 20_000 })
    .toMatchObject([{ reason: 'diario' }]);
  await first.quit();

  await writeFile(path.join(data, 'expediente.sqlite'), Buffer.alloc(9000, 'x'));
  await writeFile(path.join(data, 'backups', backupName('manual', currentInstant() + 60)), 'cut short');
  const app = await launch({ userData });
  const { page } = app;
  const offer = page.getByRole('button', { name: 'Restaurar o backup de' });
  await expect(offer).toBeVisible();
  await screenshot(page, 'backup-recovery');
  await offer.click();
  await confirmRestore(page);
  await signIn(page, ADMIN);
  await expect(page.getByRole('navigation').first()).toBeVisible();
  expect(await app.api(clients.list, {})).toEqual(before);
  expect(await readdir(data)).toContainEqual(expect.stringMatching(/^damaged-/));

  await test.step('the first screen replaces no data in use, and a removed database is noticed', async () => {
    unwrap(await app.invoke('connection:leave'));
    const latest = unwrap(await app.invoke('backup:latest'))!;
    expect(await app.invoke('backup:restore', latest)).toMatchObject({
      failure: { message: expect.stringContaining('já tem dados') },
    });
    await rm(path.join(data, 'expediente.sqlite'));
    await choice(page, 'Usar neste computador').click();
    await expect(page.getByText('está vazio ou foi removido')).toBeVisible();
    await expect(offer).toBeVisible();
  });
});
