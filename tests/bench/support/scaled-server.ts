import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runCli, startServer } from '../../e2e/kit/standalone-server';
import { startPostgres } from '../../support/postgres';
import { request } from './timing';

type Database = 'sqlite' | 'postgres';

export const DATABASES = (['sqlite', 'postgres'] as Database[]).filter(
  (each) => each === (process.env.EXPEDIENTE_BENCH_DATABASE ?? each),
);
export const SCALE = Number(process.env.EXPEDIENTE_BENCH_SCALE ?? 1);

async function openStorage(database: Database, folder: string) {
  const cluster = database === 'postgres' ? await startPostgres(folder, { durable: true }) : null;
  const flags = cluster ? ['--database-url', cluster.url] : [];
  return { data: path.join(folder, 'expediente'), flags, close: () => cluster?.stop() };
}

async function seed(database: Database, scale: number, folder: string) {
  mkdirSync(folder, { recursive: true });
  const { data, flags, close } = await openStorage(database, folder);
  await runCli(['seed', '--scale', String(scale), '--data', data, ...flags]).finally(close);
}

/**
 * The built server on `seed --scale`, signed in as its administrator. With `EXPEDIENTE_BENCH_DATA`, the
 * data is kept in that folder, and seeded only once. `onCopy` leaves that data as it was.
 */
export async function startScaledServer(database: Database, scale: number, { onCopy = false } = {}) {
  const kept = process.env.EXPEDIENTE_BENCH_DATA;
  const root = kept ?? mkdtempSync(path.join(os.tmpdir(), 'expediente-bench-'));
  mkdirSync(root, { recursive: true });
  // The cluster's owner must be able to reach it.
  chmodSync(root, 0o755);
  const seeded = path.join(root, `${database}-${scale}`);
  if (!existsSync(seeded)) await seed(database, scale, seeded);
  const folder = onCopy ? `${seeded}-copy` : seeded;
  if (onCopy) {
    rmSync(folder, { recursive: true, force: true });
    // Node's own copy would not keep the cluster's owner.
    execFileSync('cp', ['-a', seeded, folder]);
    execFileSync('sync', ['-f', folder]);
  }
  const { data, flags, close } = await openStorage(database, folder);
  const server = await startServer(data, [...flags, '--no-daily-backup']);

  const callerWith = (token?: string) => async (route: string, body?: object, method?: string) =>
    JSON.parse(String(await request(`${server.url}/v1/${route}`, { token, body, method })));
  const tokenOf = async (email: string): Promise<string> =>
    (await callerWith()('auth/login', { email, password: 'exemplo123' })).token;
  const token = await tokenOf('pessoa1@example.com');
  const call = callerWith(token);
  return {
    pid: server.pid(),
    url: server.url,
    token,
    call,
    signIn: async (email: string) => callerWith(await tokenOf(email)),
    /** Asks for an export and downloads it. */
    exported: async (route: string, body?: object) => request((await call(route, body)).url),
    async stop() {
      await server.stop();
      close();
      if (!kept || onCopy) rmSync(kept ? folder : root, { recursive: true, force: true });
    },
  };
}

export type ScaledServer = Awaited<ReturnType<typeof startScaledServer>>;
