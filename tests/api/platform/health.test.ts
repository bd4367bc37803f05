import { closeSync, openSync, rmSync, symlinkSync, writeFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { installation } from '@shared/api/people/installation';
import { files } from '@shared/api/platform/files';
import { upload } from '../../support/api-client';
import { runOn } from '../../support/command-line';
import { createStorage, startTestServer } from '../../support/test-server';

async function started(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  const health = async () => {
    const { status, body } = await server.nobody.send(installation.health);
    return `${status} ${body.code ?? body.status}`;
  };
  return { ...server, health };
}

test('health fails while the database has no room, and passes once it has', async () => {
  const { app, health } = await started({ databaseUrl: undefined });
  const run = (statement: string) => app.write(({ db }) => sql.raw(statement).execute(db));
  // SQLite's page limit fails writes exactly as a full disk does, once the free pages are used.
  await run('create table filler (bytes blob)');
  await run('pragma max_page_count = 1');
  await expect(async () => {
    for (;;) await run('insert into filler values (zeroblob(3000))');
  }).rejects.toThrow('full');
  expect(await health()).toBe('503 DISK_FULL');
  await run('pragma max_page_count = 1000000');
  await vi.waitFor(async () => expect(await health()).toBe('200 ok'), 5000);
});

test.runIf(process.platform === 'linux')('an upload to a full disk says so', async () => {
  const { app, dataDir, signedIn } = await started();
  const full = path.join(dataDir, 'full');
  symlinkSync('/dev/full', full);
  vi.spyOn(app.services.blobs, 'path').mockReturnValue(full);
  const sent = { body: {}, files: [upload('a.bin', new Uint8Array(200_000))] };
  expect(await (await signedIn('admin')).send(files.create, sent)).toMatchObject({
    status: 507,
    body: { code: 'DISK_FULL' },
  });
});

test('health fails when uploads cannot be stored', async () => {
  const { dataDir, health } = await started();
  writeFileSync(path.join(dataDir, 'files'), '');
  expect(await health()).toBe('503 FOLDER_UNWRITABLE');
});

test('a damaged page fails health before anyone reads it, and is named to whoever does', async () => {
  const { remove, dataDir } = await createStorage();
  onTestFinished(remove);
  runOn({ dataDir }, ['create-admin', '--email', 'ana@example.com'], { EXPEDIENTE_PASSWORD: 'primeira' });
  const file = path.join(dataDir, 'expediente.sqlite');
  const database = new DatabaseSync(file);
  const pages = database
    .prepare("select rootpage from sqlite_schema where tbl_name = 'clients' and rootpage > 0")
    .all();
  database.close();
  const descriptor = openSync(file, 'r+');
  for (const { rootpage } of pages)
    writeSync(descriptor, Buffer.alloc(4096, 0xff), 0, 4096, (Number(rootpage) - 1) * 4096);
  closeSync(descriptor);

  const { health, signedIn } = await started({ dataDir, databaseUrl: undefined });
  expect(await health()).toBe('503 DATABASE_DAMAGED');
  expect((await (await signedIn('admin')).send(clients.list)).body.code).toBe('DATABASE_DAMAGED');
});

test.skipIf(process.platform === 'win32')(
  'health fails when the file is removed under the server',
  async () => {
    const { dataDir, health } = await started({ databaseUrl: undefined });
    rmSync(path.join(dataDir, 'expediente.sqlite'));
    expect(await health()).toBe('503 DATABASE_DAMAGED');
  },
);

test.runIf(inject('postgresUrl'))('health fails when PostgreSQL only reads', async () => {
  const { databaseUrl, health } = await started();
  const operator = new pg.Client(databaseUrl);
  await operator.connect();
  await operator.query(`alter database ${operator.database} set default_transaction_read_only = on`);
  await operator.query(
    'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
  );
  await operator.end();
  await vi.waitFor(async () => expect(await health()).toBe('503 DATABASE_READ_ONLY'), 5000);
});
