import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Logger } from 'pino';
import { currentInstant, DEFAULT_ZONE, type Instant } from '@shared/domain/time';
import { adoptStagedKeys } from '../platform/backups/staged-keys';
import { stopStaleTimers } from '../platform/backups/timers';
import type { Installation } from '../platform/backups/write';
import { openDatabase, type Database, type Db, type StreamRows } from '../db/database';
import { migrate, MIGRATIONS, type Migration } from '../db/migrate';
import { readReferences, type References } from '../db/references';
import { createBlobStore } from './blob-store';
import { createKeyring } from './keyring';
import type { Actor, Scope, Services } from './scope';
import { readSetting } from './settings';

export interface AppOptions {
  dataDir: string;
  databaseUrl?: string;
  log: Logger;
  specOnly?: boolean;
  publicUrl?: string;
  trustProxy?: boolean;
  setupSecret?: string;
  ownerSecret?: string;
  clock?: () => Instant;
  migrations?: Migration[];
  /** Where the backup before an upgrade goes, if not in the data folder. False makes none. */
  backupFolder?: string | false;
}

/** An open installation. Requests, jobs and commands reach its database only through a scope. */
export interface App {
  services: Services;
  read: (actor?: Actor | null) => Promise<Scope>;
  /** One transaction, on disk when it resolves. */
  write: <T>(work: (scope: Scope) => Promise<T>, actor?: Actor | null) => Promise<T>;
  stream: StreamRows;
  optimize: Database['optimize'];
  close: () => Promise<void>;
}

export const DATABASE_FILE = 'expediente.sqlite';

export async function openInstallation({
  dataDir,
  databaseUrl,
  migrations = MIGRATIONS,
}: Pick<AppOptions, 'dataDir' | 'databaseUrl' | 'migrations'>): Promise<Installation> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = await openDatabase({ file: path.join(dataDir, DATABASE_FILE), url: databaseUrl });
  await adoptStagedKeys(database, dataDir);
  return { dataDir, migrations, database };
}

/** PostgreSQL is backed up by those who run it. */
async function backUpBeforeUpgrade(
  installation: Installation,
  folder: AppOptions['backupFolder'],
): Promise<void> {
  if (installation.database.dialect !== 'sqlite' || folder === false) return;
  const { writeSafetyBackup } = await import('../platform/backups/write');
  await writeSafetyBackup(installation, 'antes-de-atualizar', folder);
}

export async function openApp(options: AppOptions): Promise<App> {
  const { dataDir, log, clock = currentInstant } = options;
  const installation = await openInstallation(options);
  const { database } = installation;
  try {
    await migrate(
      database,
      () => backUpBeforeUpgrade(installation, options.backupFolder),
      installation.migrations,
    );
  } catch (error) {
    await database.close();
    throw error;
  }

  let references: References | undefined;
  const services: Services = {
    dataDir,
    log,
    clock,
    references: async () => (references ??= await readReferences(database)),
    blobs: createBlobStore(dataDir),
    keys: createKeyring(dataDir),
    backUp: async (file) => (await import('../platform/backups/write')).writeBackup(installation, file),
    specOnly: options.specOnly ?? false,
    publicUrl: options.publicUrl,
    trustProxy: options.trustProxy ?? false,
    setupSecret: options.setupSecret,
    ownerSecret: options.ownerSecret,
    // A command has no jobs running; the server replaces this when it starts them.
    wakeJob: () => {},
  };

  async function createScope(db: Db, actor: Actor | null, afterCommit: Scope['afterCommit']): Promise<Scope> {
    const zone = (await readSetting(db, 'time_zone')) ?? DEFAULT_ZONE;
    return { db, actor, now: clock(), zone, services, afterCommit };
  }

  const app: App = {
    services,
    stream: database.stream,
    optimize: database.optimize,
    close: database.close,
    read: (actor = null) =>
      createScope(database.reader, actor, () => {
        throw new Error('A reader commits nothing');
      }),
    async write(work, actor = null) {
      let actions: Parameters<Scope['afterCommit']>[0][] = [];
      const result = await database.write(async (tx) => {
        actions = [];
        return work(await createScope(tx, actor, (action) => actions.push(action)));
      });
      for (const action of actions) {
        // The write is on disk, so it must not be reported as failed.
        await Promise.try(action).catch((error: unknown) =>
          log.error({ err: error }, 'action after commit failed'),
        );
      }
      return result;
    },
  };
  await stopStaleTimers(app);
  return app;
}
