import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '@server/platform/backups/restore';
import { nextStamp, stagedKeys, writeStamp } from '@server/platform/backups/staged-keys';
import { writeBackup } from '@server/platform/backups/write';
import { openInstallation } from '@server/platform/backups/installation';
import { openApp } from '@server/app/open';
import { readTables } from '@server/db/catalog';
import { MIGRATIONS } from '@server/db/migrate';
import { seedExample } from '@server/example/seed';
import { checkLicense } from '@server/catalog/licenses/license-text';
import { signingKey } from '@server/catalog/licenses/keys';
import { backups } from '@shared/api/platform/backups';
import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { files } from '@shared/api/platform/files';
import { licenses } from '@shared/api/catalog/licenses';
import { session } from '@shared/api/people/session';
import { apiClient, upload } from '../../support/api-client';
import { createClient, logHours } from '../../support/builders';
import { runOn } from '../../support/command-line';
import { createStorage, PASSWORD, startTestServer } from '../../support/test-server';

/** On the database that the suite runs on, or else on SQLite. */
async function emptyStorage({ sqlite = false } = {}) {
  const { remove, dataDir, databaseUrl } = await createStorage();
  onTestFinished(remove);
  return { dataDir, databaseUrl: sqlite ? undefined : databaseUrl };
}

async function serverOn(storage: object) {
  const server = await startTestServer(storage);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(stop);
  return { ...server, stop };
}

async function installationAt(storage: { dataDir: string }) {
  const installation = await openInstallation(storage);
  onTestFinished(installation.database.close);
  return installation;
}

const folderOf = (dataDir: string, name: string) =>
  Object.fromEntries(
    readdirSync(path.join(dataDir, name)).map((file) => [
      file,
      readFileSync(path.join(dataDir, name, file), 'hex'),
    ]),
  );

async function rowsOf(storage: { dataDir: string }) {
  const { reader, dialect } = (await installationAt(storage)).database;
  const tables = {};
  for (const { name } of await readTables(reader, dialect)) {
    const { rows } = await sql`select * from ${sql.id(name)}`.execute(reader);
    if (!['sessions', 'migrations', 'installation'].includes(name))
      tables[name] = rows.map((row) => JSON.stringify(row)).toSorted();
  }
  return tables;
}

function succeeds(storage: { dataDir: string }, ...args: string[]) {
  const { status, stdout, stderr } = runOn(storage, args);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

test('the example data goes to another database and back with the same rows, files and keys', async () => {
  const [first, second, third] = [
    await emptyStorage({ sqlite: true }),
    await emptyStorage(),
    await emptyStorage({ sqlite: true }),
  ];
  const origin = await serverOn(first);
  await seedExample(origin.app);
  const admin = await origin.signedIn('admin');
  await admin.call(files.create, {
    body: {},
    files: [upload('contrato.bin', new Uint8Array([0, 255, 13, 10]))],
  });
  const deleted = await createClient(admin);
  await admin.call(clients.remove, { params: deleted });
  const { data: license } = await admin.call(licenses.text, { params: { id: 1 } });

  const { total: meetings } = await admin.call(activities.list, { query: { search: 'linhamento' } });
  expect(meetings).toBeGreaterThan(0);

  // Its jobs would go on changing the rows.
  await origin.stop();
  succeeds(second, 'restore', succeeds(first, 'backup'));
  succeeds(third, 'restore', succeeds(second, 'backup'));

  const rows = await rowsOf(first);
  expect(rows['activities'].length).toBeGreaterThan(500);
  for (const copy of [second, third]) {
    const copied = await rowsOf(copy);
    expect(Object.keys(copied).toSorted()).toEqual(Object.keys(rows).toSorted());
    for (const table of Object.keys(rows)) expect(copied[table], table).toEqual(rows[table]);
    for (const folder of ['files', 'keys'])
      expect(folderOf(copy.dataDir, folder)).toEqual(folderOf(first.dataDir, folder));
  }
  for (const copy of [second, third]) {
    const server = await serverOn(copy);
    const { token } = await server.nobody.call(session.login, {
      body: { email: 'ana@example.com', password: 'exemplo123' },
    });
    expect(checkLicense(license, signingKey(server.app.services.keys), 0)).toMatchObject({ state: 'valid' });
    const api = apiClient(server.url, token);
    expect((await createClient(api)).id).toBe(deleted.id + 1);
    expect((await api.call(activities.list, { query: { search: 'linhamento' } })).total).toBe(meetings);
  }
});

test('a backup made while people work holds one instant, and a restore first saves what it replaces', async () => {
  const storage = await emptyStorage();
  const server = await serverOn(storage);
  const worker = await server.signedIn('consultant');
  const [file] = await worker.call(files.create, { body: {}, files: [upload('recibo.txt', 'R$ 10')] });
  const installation = await installationAt(storage);
  const logDay = (day: number) => logHours(worker, `2026-03-${day} 09:00:00`, `2026-03-${day} 10:00:00`);
  await logDay(10);

  // The work lands after the backup has begun, and before it has read a row.
  const snapshot = (read) =>
    installation.database.snapshot(async (instant) => {
      await instant.db.selectFrom('migrations').selectAll().execute();
      await logDay(11);
      await worker.call(files.remove, { params: file });
      return read(instant);
    });
  const archive = path.join(storage.dataDir, 'copia.tar.gz');
  const busy = { ...installation, database: { ...installation.database, snapshot } };
  expect(await writeBackup(busy, archive)).toMatchObject({ files: 1, missing: [] });

  await server.app.write(({ db }) => sql`create table theirs (id integer)`.execute(db));
  const { replaced } = await restoreBackup(installation, archive);
  expect(await rowsOf(storage)).toMatchObject({
    activities: { length: 1 },
    activity_slices: { length: 1 },
    theirs: [],
  });
  expect(Object.values(folderOf(storage.dataDir, 'files'))).toEqual([Buffer.from('R$ 10').toString('hex')]);
  expect((await worker.send(session.me)).status).toBe(401);

  await restoreBackup(installation, replaced);
  expect(await rowsOf(storage)).toMatchObject({ activities: { length: 2 }, files: [] });
  expect(folderOf(storage.dataDir, 'files')).toEqual({});
});

test("an older version's backup is upgraded, and a newer one's refused", async () => {
  const [old, target] = [await emptyStorage(), await emptyStorage()];
  const app = await openApp({ ...old, log: pino({ level: 'silent' }), migrations: MIGRATIONS.slice(0, 2) });
  await app.write(({ db }) => db.updateTable('companies').set({ name: 'Antiga' }).execute());
  await app.close();
  succeeds(target, 'restore', succeeds(old, 'backup'));
  expect(await rowsOf(target)).toMatchObject({
    companies: [expect.stringContaining('Antiga')],
    ticket_statuses: { length: 4 },
  });

  const older = { ...(await installationAt(old)), migrations: MIGRATIONS.slice(0, 2) };
  await expect(restoreBackup(older, succeeds(target, 'backup'))).rejects.toThrow('versão mais nova');
});

test('a cut, changed or foreign archive is refused with the cause, and nothing changes', async () => {
  const storage = await emptyStorage();
  await createClient(await (await serverOn(storage)).signedIn('admin'));
  const good = readFileSync(succeeds(storage, 'backup'));
  const before = await rowsOf(storage);
  const installation = await installationAt(storage);
  const flipped = Buffer.from(good);
  flipped[good.length - 6] ^= 1;
  const cases: [Buffer, string][] = [
    [good.subarray(0, good.length - 1), 'incompleto ou danificado'],
    [good.subarray(0, good.length / 2), 'incompleto ou danificado'],
    [flipped, 'incompleto ou danificado'],
    [Buffer.from('Nome;Horas\n'), 'não é um backup'],
    [gzipSync(Buffer.alloc(4096, 'x')), 'não é um backup'],
  ];
  const file = path.join(storage.dataDir, 'ruim.tar.gz');
  for (const [bytes, cause] of cases) {
    writeFileSync(file, bytes);
    await expect(restoreBackup(installation, file)).rejects.toThrow(cause);
  }
  expect(runOn(storage, ['restore', 'ausente.tar.gz'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('não existe'),
  });
  expect(runOn(await emptyStorage(), ['backup'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Não há dados'),
  });
  expect(await rowsOf(storage)).toEqual(before);
  expect(readdirSync(path.join(storage.dataDir, 'backups'))).toHaveLength(1);
});

test('an archive whose rows break a constraint is refused, and nothing changes', async () => {
  const storage = await emptyStorage();
  await createClient(await (await serverOn(storage)).signedIn('admin'));
  const file = succeeds(storage, 'backup');
  const tar = gunzipSync(readFileSync(file));
  // The first role gets an id that its users do not point at.
  tar.write('[[9,', tar.indexOf('[[1,', tar.indexOf('tables/roles/')));
  writeFileSync(file, gzipSync(tar));
  const before = await rowsOf(storage);
  await expect(restoreBackup(await installationAt(storage), file)).rejects.toThrow('não combinam entre si');
  expect(await rowsOf(storage)).toEqual(before);
});

test('after a crash, the keys of a restore are adopted only if it committed', async () => {
  const storage = await emptyStorage();
  await serverOn(storage);
  const { database, dataDir } = await installationAt(storage);
  const stamp = await nextStamp(database);
  mkdirSync(stagedKeys(dataDir, stamp));
  mkdirSync(path.join(dataDir, 'keys'), { recursive: true });
  writeFileSync(path.join(stagedKeys(dataDir, stamp), 'restored.key'), 'a');
  await installationAt(storage);
  expect(folderOf(dataDir, 'keys')).not.toHaveProperty(['restored.key']);
  await database.write((tx) => writeStamp(tx, stamp));
  await installationAt(storage);
  expect(folderOf(dataDir, 'keys')).toEqual({ 'restored.key': '61' });
});

test('a downloaded backup restores over a damaged file, which is kept', async () => {
  const storage = await emptyStorage();
  const admin = await (await serverOn(storage)).signedIn('admin');
  await createClient(admin);
  const { url } = await admin.call(backups.download, {});
  const file = path.join(storage.dataDir, 'baixado.tar.gz');
  writeFileSync(file, Buffer.from(await (await fetch(url)).arrayBuffer()));

  const sound = await emptyStorage({ sqlite: true });
  succeeds(sound, 'restore', file);
  const whole = readFileSync(path.join(sound.dataDir, 'expediente.sqlite'));
  const damages = [
    Buffer.alloc(9000, 'x'),
    whole.subarray(0, whole.length / 2),
    Buffer.from(whole).fill(0xff, whole.length - 8192),
    Buffer.alloc(0),
  ];
  for (const bytes of damages) {
    const target = await emptyStorage({ sqlite: true });
    writeFileSync(path.join(target.dataDir, 'expediente.sqlite'), bytes);
    writeFileSync(path.join(target.dataDir, 'expediente.sqlite-wal'), 'log');
    const aside = succeeds(target, 'restore', file).split('ficaram em ')[1];
    expect(readFileSync(path.join(aside, 'expediente.sqlite')).equals(bytes)).toBe(true);
    expect(readFileSync(path.join(aside, 'expediente.sqlite-wal'), 'utf8')).toBe('log');
    expect(await rowsOf(target)).toEqual(await rowsOf(sound));
  }
});

test("a timer that ran in yesterday's backup ends when the backup was made", async () => {
  const [origin, target] = [await emptyStorage(), await emptyStorage()];
  await logHours(await (await serverOn(origin)).signedIn('consultant'), '2026-03-10 09:00:00', null);
  const archive = path.join(origin.dataDir, 'ontem.tar.gz');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-10T11:30:00-03:00') });
  await writeBackup(await installationAt(origin), archive).finally(() => vi.useRealTimers());

  await restoreBackup(await installationAt(target), archive);
  const server = await serverOn(target);
  const { token } = await server.nobody.call(session.login, {
    body: { email: 'pessoa1@example.com', password: PASSWORD },
  });
  expect((await apiClient(server.url, token).call(activities.list)).data).toMatchObject([
    { timestamp_end: '2026-03-10 11:30:00', time_total: 9000 },
  ]);
});
