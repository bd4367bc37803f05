// Puts the services around an open database, in the server and in each of its threads.
import type { Logger } from 'pino';
import { currentInstant, DEFAULT_ZONE, type Instant } from '@shared/domain/time';
import type { App } from '../core/app';
import { createBlobStore } from '../core/blob-store';
import { createKeyring } from '../core/keyring';
import type { Actor, Listeners, Scope, Services } from '../core/scope';
import { readSetting } from '../core/settings';
import { inPlace } from '../core/tasks';
import type { Db } from '../db/database';
import { readReferences, type References } from '../db/references';
import { describeReferrers } from '../platform/audit/referrers';
import { isSecret } from '../platform/audit/subjects';
import type { Installation } from '../platform/backups/installation';
import type { Location } from '../platform/backups/location';
import { automaticFolder } from '../platform/backups/names';
import { createHealth } from '../platform/health';

const LISTENERS = Object.values(
  import.meta.glob<Listeners>('../**/listeners.ts', { eager: true, import: 'listeners' }),
);

export interface ServiceOptions extends Location {
  log: Logger;
  specOnly?: boolean;
  publicUrl?: string;
  trustProxy?: boolean;
  setupSecret?: string;
  ownerSecret?: string;
  clock?: () => Instant;
  dailyBackup?: boolean;
}

export type ThreadData = Omit<ServiceOptions, 'log' | 'clock' | 'migrations'>;

export function assembleApp(installation: Installation, options: ServiceOptions): App {
  const { dataDir, log, clock = currentInstant } = options;
  const { database } = installation;
  let references: References | undefined;
  const services: Services = {
    dataDir,
    log,
    clock,
    references: async () => (references ??= await readReferences(database)),
    describeReferrers: (db, table, id) => describeReferrers(db, database.dialect, table, id),
    blobs: createBlobStore(dataDir),
    keys: createKeyring(dataDir),
    dialect: database.dialect,
    backups: {
      folder: automaticFolder(options),
      isDaily: options.dailyBackup ?? false,
      write: async (file, stopping) =>
        (await import('../platform/backups/write')).writeBackup(installation, file, stopping),
    },
    health: createHealth(installation, log),
    listeners: LISTENERS,
    isSecret,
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
    threads: inPlace(() => app),
    holdStill: database.holdStill,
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
  return app;
}
