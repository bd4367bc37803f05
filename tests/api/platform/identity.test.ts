// An operator's slips, made on the real command line.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import pg from 'pg';
import { pino } from 'pino';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { openApp } from '@server/app/open';
import { signingKey } from '@server/catalog/licenses/keys';
import { MIGRATIONS } from '@server/db/migrate';
import { clients } from '@shared/api/catalog/clients';
import { licenses } from '@shared/api/catalog/licenses';
import { backups } from '@shared/api/platform/backups';
import { createClient } from '../../support/builders';
import { CLI, runOn } from '../../support/command-line';
import { serveOn } from '../../support/serve';
import { createStorage } from '../../support/test-server';

const isPostgres = Boolean(inject('postgresUrl'));
const [EMAIL, PASSWORD] = ['ana@example.com', 'primeira'];
const SERVE = ['serve', '--port', '0'];
const CREATE_ADMIN = ['create-admin', '--email', EMAIL];
const run = (storage, args: string[]) => runOn(storage, args, { EXPEDIENTE_PASSWORD: PASSWORD });

function succeeds(storage, args: string[]) {
  const { status, stdout, stderr } = run(storage, args);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

const refused = (storage, args: string[], cause: string) =>
  expect(run(storage, args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });

/** Its folder is not there yet, and has a name that a shell would split. */
async function unused() {
  const { remove, dataDir, databaseUrl } = await createStorage();
  onTestFinished(remove);
  return { dataDir: path.join(dataDir, "dados d'Ana"), databaseUrl };
}

async function installed() {
  const storage = await unused();
  succeeds(storage, CREATE_ADMIN);
  return storage;
}

test('a restore is refused beside a server, and the command on the screen works once that has died', async () => {
  const storage = await installed();
  const archive = succeeds(storage, ['backup']);
  const server = await serveOn(storage);
  const admin = await server.signIn(EMAIL, PASSWORD);
  await createClient(admin);
  const key = await admin.call(licenses.publicKey);
  refused(storage, ['restore', archive], 'aberta por um servidor');
  if (isPostgres) {
    // As on another machine, whose copy of the folder shares no file lock.
    const copy = { ...storage, dataDir: `${storage.dataDir}-copia` };
    cpSync(storage.dataDir, copy.dataDir, { recursive: true });
    refused(copy, ['restore', archive], 'aberta por um servidor');
  }
  expect((await admin.call(clients.list)).total).toBe(1);
  const { restore_command } = await admin.call(backups.status);
  await server.kill();

  const typed = restore_command
    .replace('expediente-server', `"${process.execPath}" "${path.resolve(CLI)}"`)
    .replace('ARQUIVO', `"${archive}"`)
    .replace(/URL$/, storage.databaseUrl);
  const { stdout } = spawnSync(typed, { shell: true, cwd: path.dirname(storage.dataDir), encoding: 'utf8' });
  expect(stdout).toContain(`Pasta de dados: ${storage.dataDir}\n`);
  const again = await (await serveOn(storage)).signIn(EMAIL, PASSWORD);
  expect((await again.call(clients.list)).total).toBe(0);
  // The archive was made before this key, and does not take it away.
  expect(await again.call(licenses.publicKey)).toEqual(key);
});

test('a backup that cannot read the keys fails, and leaves no archive', async () => {
  const storage = await installed();
  const keys = path.join(storage.dataDir, 'keys');
  rmSync(keys, { recursive: true, force: true });
  writeFileSync(keys, '');
  expect(run(storage, ['backup'])).toMatchObject({ status: 1, stdout: '' });
  expect(readdirSync(path.join(storage.dataDir, 'backups'))).toEqual([]);
});

describe.skipIf(isPostgres)('on SQLite', () => {
  test('a mistyped folder is not made, and a lost database names the latest backup', async () => {
    const storage = await unused();
    refused(storage, ['backup'], 'Não há dados');
    expect(existsSync(storage.dataDir)).toBe(false);

    succeeds(storage, CREATE_ADMIN);
    const archive = succeeds(storage, ['backup']);
    const file = path.join(storage.dataDir, 'expediente.sqlite');
    const other = new DatabaseSync(file);
    other.exec('select 1 from users');
    refused(storage, ['restore', archive], 'aberta por um servidor');
    other.close();

    rmSync(file);
    refused(storage, SERVE, archive);
    // As release 0.1.0 left its folder.
    rmSync(path.join(storage.dataDir, 'installation.json'));
    refused(storage, SERVE, archive);
    expect(existsSync(file)).toBe(false);
    succeeds(storage, ['restore', archive]);
    refused(storage, CREATE_ADMIN, 'já está em uso');
  });

  test.skipIf(process.platform === 'win32')(
    'only the owner reads the database, in a folder open to all',
    async () => {
      const storage = await unused();
      mkdirSync(storage.dataDir, { mode: 0o755 });
      const files = ['', '-wal', '-shm'].map((suffix) =>
        path.join(storage.dataDir, `expediente.sqlite${suffix}`),
      );
      for (const _start of ['new', 'left readable']) {
        const server = await serveOn(storage);
        expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
        await server.kill();
        for (const file of files) chmodSync(file, 0o644);
      }
    },
  );
});

describe.runIf(isPostgres)('on PostgreSQL', () => {
  test('every command refuses a folder or a database that is not the other half', async () => {
    const [storage, empty, copy] = [await installed(), await unused(), await unused()];
    const archive = succeeds(storage, ['backup']);
    const mistyped = { ...storage, dataDir: empty.dataDir };
    const others = [
      ['reset-password', '--email', EMAIL],
      ['seed', '--demo'],
      ['import', 'clients', 'x.csv'],
    ];
    for (const args of [SERVE, ['backup'], ['restore', archive], CREATE_ADMIN, ...others])
      refused(mistyped, args, `Ele foi usado com ${storage.dataDir}`);
    expect(existsSync(mistyped.dataDir)).toBe(false);

    for (const args of [SERVE, ['backup'], ['restore', archive]])
      refused({ dataDir: storage.dataDir }, args, 'Informe --database-url');
    expect(readdirSync(storage.dataDir)).not.toContain('expediente.sqlite');
    refused({ ...storage, databaseUrl: empty.databaseUrl }, SERVE, archive);

    succeeds(copy, ['restore', archive]);
    refused({ ...storage, dataDir: copy.dataDir }, ['backup'], 'não é a pasta de dados');
    refused({ ...storage, dataDir: (await installed()).dataDir }, ['adopt-folder'], 'outra instalação');

    succeeds(mistyped, ['adopt-folder']);
    succeeds(mistyped, ['backup']);
    refused(storage, ['backup'], 'não é a pasta de dados');
  });

  test('a restore is refused beside a server that takes no lock, but not beside psql', async () => {
    const storage = await installed();
    const archive = succeeds(storage, ['backup']);
    const connectionString = storage.databaseUrl;
    const oldServer = new pg.Client({ connectionString });
    const psql = new pg.Client({ connectionString, application_name: 'psql' });
    await Promise.all([oldServer.connect(), psql.connect()]);
    onTestFinished(() => psql.end());
    refused(storage, ['restore', archive], 'aberta por um servidor');
    await oldServer.end();
    succeeds(storage, ['restore', archive]);
  });

  test('a folder moves from SQLite to PostgreSQL in place, and its old file is not served again', async () => {
    const storage = await unused();
    const before = { dataDir: storage.dataDir };
    succeeds(before, CREATE_ADMIN);
    succeeds(storage, ['restore', succeeds(before, ['backup'])]);
    refused(storage, CREATE_ADMIN, 'já está em uso');
    refused(before, SERVE, 'usa o PostgreSQL');
  });

  test("an upgrade from 0.1.0 adopts only the folder that holds the database's files", async () => {
    const [storage, { dataDir }] = [await unused(), await unused()];
    const old = await openApp({
      ...storage,
      log: pino({ level: 'silent' }),
      migrations: MIGRATIONS.slice(0, 14),
    });
    signingKey(old.services.keys);
    const { key } = await old.services.blobs.put('files', ['recibo']);
    await old.write(async ({ db }) => {
      const row = { created_at: 0, updated_at: 0, name: 'x' };
      await db
        .insertInto('users')
        .values({ ...row, email: EMAIL, password_hash: '!', role_id: 1 })
        .execute();
      await db
        .insertInto('files')
        .values({ ...row, storage_key: key, type: 'text/plain', size: 6 })
        .execute();
    });
    await old.close();
    const licenseKey = () => readFileSync(path.join(storage.dataDir, 'keys/licenses.key'), 'utf8');
    const before = licenseKey();

    const mistyped = { ...storage, dataDir };
    refused(mistyped, SERVE, 'não é a pasta de dados');
    mkdirSync(path.join(dataDir, 'keys'), { recursive: true });
    writeFileSync(path.join(dataDir, 'keys/licenses.key'), before);
    for (const args of [SERVE, ['backup']]) refused(mistyped, args, 'não é a pasta de dados');
    refused({ dataDir: storage.dataDir }, ['backup'], '--database-url');

    await Promise.all([serveOn(storage), serveOn(storage)]);
    expect(readdirSync(path.join(storage.dataDir, 'backups'))).toEqual([
      expect.stringContaining('antes-de-atualizar'),
    ]);
    expect(licenseKey()).toBe(before);
    refused(mistyped, ['backup'], `Ele foi usado com ${storage.dataDir}`);
  });
});
