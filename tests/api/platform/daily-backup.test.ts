import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUpIfDue } from '@server/platform/backups/daily';
import { verifyArchive } from '@server/platform/backups/read';
import { installation } from '@shared/api/people/installation';
import { backups } from '@shared/api/platform/backups';
import { files } from '@shared/api/platform/files';
import { backupName, KEPT_BACKUPS } from '@shared/backups';
import { currentInstant, DAY } from '@shared/domain/time';
import { apiClient, upload } from '../../support/api-client';
import { runOn } from '../../support/command-line';
import { serveOn } from '../../support/serve';
import { createStorage, startTestServer } from '../../support/test-server';

test('a server started with no option backs itself up, and health gives the age', async () => {
  const { remove, ...storage } = await createStorage();
  onTestFinished(remove);
  runOn(storage, ['create-admin', '--email', 'ana@example.com'], { EXPEDIENTE_PASSWORD: 'primeira' });
  const stranger = apiClient((await serveOn(storage)).url);
  const last = async () => (await stranger.call(installation.health)).backup;
  await vi.waitFor(async () => expect((await last()).overdue).toBe(false), {
    timeout: 20_000,
    interval: 250,
  });
  expect((await last()).age_seconds).toBeLessThan(60);
  const folder = path.join(storage.dataDir, 'backups');
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/diario\.tar\.gz$/)]);
  await verifyArchive(path.join(folder, readdirSync(folder)[0]));
});

/** Its own job is off, so only `turn` makes one. */
async function teamServer(backupFolder?: string) {
  let now = currentInstant();
  const server = await startTestServer({ clock: () => now, backupFolder, threads: undefined });
  onTestFinished(server.stop);
  const { services } = server.app;
  const admin = await server.signedIn('admin');
  return {
    server,
    admin,
    folder: services.backups.folder,
    pass: (days: number) => (now += days * DAY),
    turn: (signal = new AbortController().signal) => backUpIfDue(server.app, signal),
    async status() {
      services.backups.isDaily = true;
      return admin.call(backups.status).finally(() => (services.backups.isDaily = false));
    },
  };
}

test('one backup a day; pruning spares the last copy of a lost attachment, which is named', async () => {
  const { server, admin, folder, pass, turn, status } = await teamServer();
  await admin.call(files.create, { body: {}, files: [upload('contrato.pdf', 'assinado')] });
  await Promise.all([turn(), turn()]);
  await turn();
  expect(readdirSync(folder)).toHaveLength(1);
  const start = pass(1);
  await turn();
  const [, lastWithFile] = readdirSync(folder).toSorted();

  const fillers = Array.from({ length: 13 }, () => backupName('diario', pass(1)));
  const foreign = [backupName('manual', start - 90 * DAY), 'notas.txt'];
  for (const name of [...fillers, ...foreign]) writeFileSync(path.join(folder, name), '');
  rmSync(path.join(server.dataDir, 'files'), { recursive: true });
  const today = backupName('diario', pass(2));
  expect((await status()).last).toMatchObject({ age_seconds: 2 * DAY, overdue: true });
  await turn();
  expect(new Set(readdirSync(folder))).toEqual(new Set([lastWithFile, ...fillers, ...foreign, today]));
  expect(await status()).toMatchObject({
    last: { overdue: false },
    problem: expect.stringContaining('contrato.pdf'),
  });
  expect((await admin.call(backups.download, {})).missing).toEqual(['contrato.pdf']);
});

test('a failure is shown until a later try succeeds, and a shutdown leaves no draft', async () => {
  const { folder, turn, status } = await teamServer();
  writeFileSync(folder, '');
  await turn();
  expect(await status()).toMatchObject({
    last: { made_at: null },
    problem: expect.stringContaining('falhou'),
  });
  rmSync(folder);
  await turn(AbortSignal.abort());
  expect(readdirSync(folder)).toEqual([]);
  await turn();
  expect(await status()).toMatchObject({ last: { age_seconds: 0 }, problem: null });
});

test('servers that share a folder each make their own backup, and prune only their own', async () => {
  const shared = mkdtempSync(path.join(tmpdir(), 'expediente-test-'));
  onTestFinished(() => rmSync(shared, { recursive: true }));
  const [busy, quiet] = [await teamServer(shared), await teamServer(shared)];
  await quiet.turn();
  const kept = readdirSync(quiet.folder);
  expect((await busy.status()).last.made_at).toBeNull();
  await busy.turn();
  for (let day = 0; day < KEPT_BACKUPS; day++)
    writeFileSync(path.join(busy.folder, backupName('diario', busy.pass(1))), '');
  busy.pass(1);
  await busy.turn();

  expect(readdirSync(shared)).toHaveLength(2);
  expect(readdirSync(busy.folder)).toHaveLength(KEPT_BACKUPS);
  expect(readdirSync(quiet.folder)).toEqual(kept);
  await verifyArchive(path.join(quiet.folder, kept[0]));
});
