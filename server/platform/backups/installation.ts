import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { openDatabase, type Database } from '../../db/database';
import { MIGRATIONS, type Migration } from '../../db/migrate';
import { adoptStagedKeys } from './staged-keys';

export interface Installation {
  database: Database;
  dataDir: string;
  /** All that this program knows. */
  migrations: Migration[];
}

export interface Location {
  dataDir: string;
  databaseUrl?: string;
  migrations?: Migration[];
}

export const DATABASE_FILE = 'expediente.sqlite';

export async function openInstallation({
  dataDir,
  databaseUrl,
  migrations = MIGRATIONS,
}: Location): Promise<Installation> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = await openDatabase({ file: path.join(dataDir, DATABASE_FILE), url: databaseUrl });
  await adoptStagedKeys(database, dataDir);
  return { dataDir, migrations, database };
}
