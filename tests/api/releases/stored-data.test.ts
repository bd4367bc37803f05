import { createHash, createPublicKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { checkLicense } from '@server/catalog/licenses/license-text';
import { unseal } from '@server/core/secrets';
import { readSetting } from '@server/core/settings';
import { openInstallation } from '@server/platform/backups/installation';
import { restoreBackup } from '@server/platform/backups/restore';
import { licenses } from '@shared/api/catalog/licenses';
import { session } from '@shared/api/people/session';
import { apiClient, download, type ApiClient } from '../../support/api-client';
import { keptFile, keptJson, release, unpackDataFolder } from '../../support/release';
import { createStorage, startTestServer, type TestServer } from '../../support/test-server';
import { CHANGED_DATA } from './deliberate-changes';
import { differences, unexplained } from './differences';
import { readKeptDatabase, rowDifferences } from './rows';

async function emptyStorage() {
  const { remove, ...storage } = await createStorage();
  afterAll(remove);
  return storage;
}

async function restoredBackup() {
  const storage = await emptyStorage();
  const installation = await openInstallation(storage);
  // Restored any later, its running timer would be stopped.
  vi.useFakeTimers({ toFake: ['Date'], now: release.now * 1000 });
  await restoreBackup(installation, keptFile('backup.tar.gz')).finally(() => vi.useRealTimers());
  await installation.database.close();
  return storage;
}

const dataDir = unpackDataFolder((await emptyStorage()).dataDir);
const { tables } = readKeptDatabase(dataDir);
const replies = keptJson('replies.json.gz');

describe.each([
  { source: 'data folder', storage: { dataDir, databaseUrl: undefined }, notKept: [] },
  // A backup holds no sessions or replies to repeat, and a restore runs the migrations anew.
  {
    source: 'backup',
    storage: await restoredBackup(),
    notKept: ['sessions', 'migrations', 'idempotent_replies'],
  },
])("release 0.1.0's $source", ({ storage, notKept }) => {
  let server: TestServer;
  let admin: ApiClient;
  let changedRows: string[];

  beforeAll(async () => {
    server = await startTestServer({ ...storage, clock: () => release.now, publicUrl: release.publicUrl });
    const kept = tables.filter(({ name }) => !notKept.includes(name));
    changedRows = await rowDifferences(kept, (await server.app.read()).db);
    // A session that was kept must go on working.
    const { token } = notKept.includes('sessions')
      ? await server.nobody.call(session.login, { body: release.login })
      : release;
    admin = apiClient(server.url, token);
    return server.stop;
  });

  test('has the same rows, and answers with the same figures', async () => {
    const lines = [...changedRows];
    for (const [path, kept] of Object.entries(replies)) {
      const { body } = await admin.raw({ method: 'GET', path });
      lines.push(...differences(kept, body, `GET ${path} `));
    }
    expect(unexplained(lines, CHANGED_DATA)).toEqual([]);
  });

  test('serves the same files, by the links that the release signed', async () => {
    const links = JSON.stringify(replies).match(/(?<=")https:[^"]+\/downloads\/files\/[^"]+/g);
    const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
    const served = new Set<string>();
    for (const link of new Set(links))
      served.add(digest(await download(link.replace(release.publicUrl, server.url))));
    // No reply links to the original of an e-mail.
    const linked = release.files.filter(({ name }) => !name.endsWith('.eml'));
    expect([...served]).toEqual(expect.arrayContaining(linked.map(({ sha256 }) => sha256)));

    const { db, services } = await server.app.read();
    for (const { id, sha256 } of release.files) {
      const file = await db.selectFrom('files').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
      expect(digest(readFileSync(`${services.dataDir}/files/${file.storage_key}`))).toBe(sha256);
    }
  });

  test('keeps its license and the key that checks it', async () => {
    const license = readFileSync(keptFile('license.lic'), 'utf8');
    const key = readFileSync(keptFile('license-key.pem'), 'utf8');
    expect(await admin.call(licenses.text, { params: { id: 2 } })).toMatchObject({ data: license });
    expect(await admin.call(licenses.publicKey)).toMatchObject({ data: key });
    expect(checkLicense(license, createPublicKey(key), release.now)).toMatchObject({ state: 'valid' });
  });

  test('opens its sealed mail password', async () => {
    const scope = await server.app.read();
    const { password } = await readSetting(scope.db, 'smtp');
    expect(unseal(scope, password)).toBe(release.mailPassword);
  });

  test('signs in with the same password, and no other', async () => {
    const signIn = (password: string) =>
      server.nobody.send(session.login, { body: { ...release.login, password } });
    expect((await signIn(release.login.password)).status).toBe(200);
    expect((await signIn('outra-senha')).status).toBe(401);
  });

  test("a changed or lost row is found, and a closed month's cannot be excused", async () => {
    const slices = tables.find(({ name }) => name === 'activity_slices');
    const [closed, open] = ['2026-10', '2026-11'].map((month) => ({
      ...slices.rows.find(({ day }) => String(day).startsWith(month)),
      bank: -1,
    }));
    const planted = [
      { ...slices, rows: [closed, open] },
      { name: 'clients', key: ['id'], rows: [{ id: 999 }] },
    ];
    const lines = await rowDifferences(planted, (await server.app.read()).db);
    expect(lines).toContainEqual(expect.stringMatching(/of 2026-11.*bank: was -1/));
    expect(unexplained(lines, [{ at: /^TABLE activity_slices/, reason: 'A test' }])).toEqual([
      expect.stringMatching(/of 2026-10.*bank: was -1/),
      'TABLE clients [999]: was {"id":999}, is gone',
    ]);
  });
});

test('a reply may gain fields and names, and may lose or change nothing', () => {
  const kept = { data: [{ total: 1, notes: null }], can: ['a', 'b'] };
  expect(differences(kept, { data: [{ total: 1, notes: null, more: 2 }], can: ['c', 'b', 'a'] }, '')).toEqual(
    [],
  );
  expect(differences(kept, { data: [{ total: '1' }, {}], can: ['a'] }, '')).toEqual([
    '.data.length: was 1, is 2',
    '.data[0].total: was 1, is "1"',
    '.data[0].notes: was null, is gone',
    '.can: lost b',
  ]);
  expect(unexplained([], [{ at: /^GET users/, reason: 'A test' }])).toHaveLength(1);
});
