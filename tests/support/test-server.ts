import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, inject } from 'vitest';
import { openApp, type AppOptions } from '@server/app/open';
import { hashPassword } from '@server/core/passwords';
import { insertRecord } from '@server/core/records';
import { issueToken } from '@server/core/tokens';
import { openDatabase } from '@server/db/database';
import { migrate, MIGRATIONS } from '@server/db/migrate';
import { roleId } from '@server/people/roles/queries';
import { listen } from '@server/app/listen';
import { currentInstant, DEFAULT_ZONE, toInstant } from '@shared/domain/time';
import type { Permission, RoleSlug } from '@shared/permissions';
import { apiClient } from './api-client';

export const PASSWORD = 'senha-de-teste';
/** As a server with much data runs. The threads run the built bundle. */
export const EVERY_READ_IN_A_THREAD = { file: path.resolve('dist/server/thread.js'), readsFromBytes: 0 };
const passwordHash = hashPassword(PASSWORD);

async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

/** An empty data folder, and when the suite runs on PostgreSQL, an empty database or a copy of `template`. */
export async function createStorage(template = 'template1') {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'expediente-test-'));
  const remove = () => rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  const clusterUrl = inject('postgresUrl');
  if (!clusterUrl) return { dataDir, databaseUrl: undefined, remove };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(clusterUrl, `create database ${name} template ${template}`);
  return { dataDir, databaseUrl: Object.assign(new URL(clusterUrl), { pathname: name }).href, remove };
}

let migratedTemplate: Promise<string> | undefined;

/** Migrating takes PostgreSQL a second, so each worker does it once, and its servers start from copies. */
async function migratedStorage() {
  if (!inject('postgresUrl')) return createStorage();
  migratedTemplate ??= createStorage().then(async ({ databaseUrl, remove }) => {
    const database = await openDatabase({ file: '', url: databaseUrl });
    await migrate(database, async () => {}, MIGRATIONS);
    await database.close().finally(remove);
    return new URL(databaseUrl).pathname.slice(1);
  });
  const storage = await createStorage(await migratedTemplate);
  await query(
    storage.databaseUrl,
    `update settings set value = '"${randomUUID()}"' where name = 'installation_id'`,
  );
  return storage;
}

/** The real server on a fresh database, listening on loopback. The caller stops it. */
export async function startTestServer(options: Partial<AppOptions> = {}) {
  const { remove, ...storage } = await migratedStorage();
  let frozenAt: number | undefined;
  const log = pino({ level: process.env.TEST_LOG ?? 'silent' });
  const clock = () => frozenAt ?? currentInstant();
  const threads = process.env.TEST_THREADS ? EVERY_READ_IN_A_THREAD : undefined;
  const app = await openApp({ ...storage, log, clock, threads, ...options });
  const server = await listen(app, { host: '127.0.0.1', port: 0 });
  let people = 0;

  /** A new user in a default role, or in a new role with just these permissions, already signed in. */
  async function signedIn(role: RoleSlug | Permission[], fields: { name?: string; client_id?: number } = {}) {
    const email = `pessoa${++people}@example.com`;
    const password_hash = await passwordHash;
    const { user, token } = await app.write(async (scope) => {
      const custom = { name: `Perfil de ${email}`, slug: email, permissions: JSON.stringify(role) };
      const role_id = Array.isArray(role)
        ? (await insertRecord(scope, 'roles', custom)).id
        : await roleId(scope.db, role);
      const person = { name: `Pessoa ${people}`, email, username: email, password_hash, role_id, ...fields };
      const user = await insertRecord(scope, 'users', person);
      // Issued far ahead, so that a test may move the clock without signing anyone out.
      return {
        user,
        token: await issueToken({ ...scope, now: toInstant('2100-01-01', DEFAULT_ZONE) }, user.id),
      };
    });
    return { ...apiClient(server.url, token), id: user.id, name: user.name, email, token };
  }

  return {
    ...storage,
    app,
    url: server.url,
    nobody: apiClient(server.url),
    signedIn,
    /** Freezes the server's clock at a São Paulo time; with no argument it runs again. */
    setClock: (time?: string) => void (frozenAt = time ? toInstant(time, DEFAULT_ZONE) : undefined),
    stop: () => server.stop().finally(remove),
  };
}

/** One server for a test file: `const server = await serverForFile()` at its top. */
export async function serverForFile(options: Partial<AppOptions> = {}) {
  const server = await startTestServer(options);
  afterAll(server.stop);
  return server;
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
export type TestUser = Awaited<ReturnType<TestServer['signedIn']>>;
