import type { App } from '../core/app';
import { explainFailure, StartupError } from '../core/startup-error';
import type { Database } from '../db/database';
import { givingWay } from '../db/giving-way';
import { migrate } from '../db/migrate';
import { ensurePaired } from '../platform/backups/identity';
import { openInstallation, type Installation } from '../platform/backups/installation';
import type { Location } from '../platform/backups/location';
import { automaticFolder, backupsFolder } from '../platform/backups/names';
import { stopStaleTimers } from '../work/activities/stale-timers';
import { workOffBacklog } from '../work/backlog/run';
import { recomputeOutdatedHours } from '../work/ledger/upgrade';
import { assembleApp, type ServiceOptions } from './assemble';
import { createPool } from './threads/pool';

export interface AppOptions extends ServiceOptions {
  /** Without it, as in a command, everything runs on this thread. */
  threads?: ThreadOptions;
}

interface ThreadOptions {
  /** The bundle of `server/thread.ts`. */
  file: string;
  /** In a smaller database no read is long, and only exports and imports are worth a thread. */
  readsFromBytes?: number;
  memoryMb?: number;
}

const READS_FROM_BYTES = 8 * 1024 * 1024;
const THREAD_MEMORY_MB = 1024;

/** For a server, which others wait for. */
function withThreads(app: App, database: Database, options: AppOptions, threads: ThreadOptions): App {
  const { file, readsFromBytes = READS_FROM_BYTES, memoryMb = THREAD_MEMORY_MB } = threads;
  const { log: _log, clock: _clock, migrations: _migrations, ...workerData } = options;
  const pool = createPool(
    { file, memoryMb, workerData, services: app.services, lendWriter: database.lendWriter },
    async () => (await database.size()) >= readsFromBytes,
  );
  const pauses = givingWay();
  const givingWrite: App['write'] = (work, actor) =>
    app.write((scope) => work({ ...scope, db: scope.db.withPlugin(pauses) }), actor);
  const write = database.dialect === 'sqlite' ? givingWrite : app.write;
  return { ...app, write, threads: pool, close: () => pool.close().then(app.close) };
}

async function backUpBeforeUpgrade(installation: Installation, location: Location): Promise<void> {
  if (location.backupFolder === false) return;
  const { writeSafetyBackup } = await import('../platform/backups/write');
  await writeSafetyBackup(installation, 'antes-de-atualizar', automaticFolder(location)).catch(
    (cause: unknown) => {
      const place = backupsFolder(installation.dataDir);
      throw new StartupError(
        `O backup antes da atualização não pôde ser gravado em ${place}, e nada foi alterado. ${explainFailure(cause)}`,
        { cause },
      );
    },
  );
}

export async function openApp(options: AppOptions): Promise<App> {
  const installation = await openInstallation({ use: 'shared', ...options });
  const { database } = installation;
  try {
    const backUp = (): Promise<void> => backUpBeforeUpgrade(installation, options);
    // Studying a large table's new index takes seconds, which nobody should wait for later.
    if (await migrate(database, backUp, installation.migrations)) await database.optimize('routine');
    await ensurePaired(database, options);
  } catch (error) {
    await database.close();
    throw error;
  }

  const app = assembleApp(installation, options);
  // Nobody asked for this one, so nobody would know to wait for it.
  if (await recomputeOutdatedHours(app)) await workOffBacklog(app);
  await stopStaleTimers(app);
  return options.threads ? withThreads(app, database, options, options.threads) : app;
}
