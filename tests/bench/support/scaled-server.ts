import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runCli, startServer } from '../../e2e/kit/standalone-server';
import { startPostgres } from '../../support/postgres';
import { request } from './timing';

export const DATABASES = ['sqlite', 'postgres'] as const;

/**
 * The built server on `seed --scale`, signed in as its administrator. With `EXPEDIENTE_BENCH_DATA`, the
 * data is kept in that folder, and seeded only once.
 */
export async function startScaledServer(database: (typeof DATABASES)[number], scale: number) {
  const kept = process.env.EXPEDIENTE_BENCH_DATA;
  const root = kept ?? mkdtempSync(path.join(os.tmpdir(), 'expediente-bench-'));
  const folder = path.join(root, `${database}-${scale}`);
  const isSeeded = existsSync(folder);
  mkdirSync(folder, { recursive: true });
  // The cluster's owner must be able to reach it.
  chmodSync(root, 0o755);
  const cluster = database === 'postgres' ? await startPostgres(folder, { durable: true }) : null;
  const data = path.join(folder, 'expediente');
  const flags = cluster ? ['--database-url', cluster.url] : [];
  if (!isSeeded) await runCli(['seed', '--scale', String(scale), '--data', data, ...flags]);
  const server = await startServer(data, [...flags, '--no-daily-backup']);

  const login = { email: 'pessoa1@example.com', password: 'exemplo123' };
  const { token } = JSON.parse(String(await request(`${server.url}/v1/auth/login`, { body: login })));
  const call = async (route: string, body?: object) =>
    JSON.parse(String(await request(`${server.url}/v1/${route}`, { token, body })));
  return {
    pid: server.pid(),
    call,
    /** Asks for an export and downloads it. */
    exported: async (route: string, body?: object) => request((await call(route, body)).url),
    async stop() {
      await server.stop();
      cluster?.stop();
      if (!kept) rmSync(root, { recursive: true, force: true });
    },
  };
}

export type ScaledServer = Awaited<ReturnType<typeof startScaledServer>>;
