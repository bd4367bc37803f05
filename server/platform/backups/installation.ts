import { existsSync } from 'node:fs';
import path from 'node:path';
import { ensureFolder } from '../../core/folders';
import { openDatabase, type Database } from '../../db/database';
import { lockFile, type Use } from '../../db/locks';
import { MIGRATIONS, type Migration } from '../../db/migrate';
import { checkDatabase, checkFolder } from './identity';
import { sqliteFile, type Location } from './location';
import { adoptStagedKeys } from './staged-keys';

export interface Installation {
  database: Database;
  dataDir: string;
  /** All that this program knows. */
  migrations: Migration[];
}

const lockPath = (dataDir: string): string => path.join(dataDir, 'installation.lock');

/** Returns what releases it. */
export function lockFolder(dataDir: string, use: Use): () => void {
  ensureFolder(dataDir);
  return lockFile(lockPath(dataDir), use);
}

/** The only way in. It refuses a folder and a database that do not belong together, and leaves both as they were. */
export async function openInstallation(location: Location): Promise<Installation> {
  const { dataDir, databaseUrl, use, migrations = MIGRATIONS } = location;
  const lock = (): (() => void) | undefined => use && lockFolder(dataDir, use);
  // A folder that is not yet ours gets its lock file only after the checks.
  let unlock = existsSync(lockPath(dataDir)) ? lock() : undefined;
  let opened: Database | undefined;
  const close = async (): Promise<void> => {
    await opened?.close();
    unlock?.();
  };
  try {
    checkFolder(location);
    if (!databaseUrl) ensureFolder(dataDir);
    opened = await openDatabase({ file: sqliteFile(dataDir), url: databaseUrl, use });
    await adoptStagedKeys(opened, dataDir);
    await checkDatabase(opened, location);
    unlock ??= lock();
    return { dataDir, migrations, database: { ...opened, close } };
  } catch (error) {
    await close();
    throw error;
  }
}
