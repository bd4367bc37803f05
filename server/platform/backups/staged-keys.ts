// Keys are files, so a restore cannot replace them in its transaction. They wait in a folder named after a stamp that
// the transaction writes: whoever next finds that stamp in the database knows that it committed, and puts them in place.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { currentInstant } from '@shared/domain/time';
import { namesIn } from '../../core/folders';
import { keysFolder } from '../../core/keyring';
import type { Database, Db } from '../../db/database';
import { markerFile } from './marker';
import { appliedMigrations } from './own-tables';

const PREFIX = 'keys.restoring-';

export const stagedKeys = (dataDir: string, stamp: number): string => path.join(dataDir, PREFIX + stamp);

const stagedNames = (dataDir: string): string[] => namesIn(dataDir).filter((name) => name.startsWith(PREFIX));

/** When the schema was made, which a restore does anew. */
async function readStamp({ reader, dialect }: Database): Promise<number> {
  if ((await appliedMigrations(reader, dialect)).length === 0) return 0;
  const { rows } = await sql<{ stamp: number }>`select min(applied_at) as stamp from migrations`.execute(
    reader,
  );
  return Number(rows[0]?.stamp);
}

export const nextStamp = async (database: Database): Promise<number> =>
  Math.max(currentInstant(), (await readStamp(database)) + 1);

export async function writeStamp(tx: Db, stamp: number): Promise<void> {
  await sql`update migrations set applied_at = ${stamp}`.execute(tx);
}

/** May be cut short and repeated. */
export async function adoptStagedKeys(database: Database, dataDir: string): Promise<void> {
  if (stagedNames(dataDir).length === 0) return;
  const staged = stagedKeys(dataDir, await readStamp(database));
  if (!existsSync(staged)) return;
  if (existsSync(markerFile(staged))) await rename(markerFile(staged), markerFile(dataDir));
  await rm(keysFolder(dataDir), { recursive: true, force: true });
  await rename(staged, keysFolder(dataDir));
}

export async function discardStagedKeys(dataDir: string): Promise<void> {
  for (const name of stagedNames(dataDir)) await rm(path.join(dataDir, name), { recursive: true });
}
