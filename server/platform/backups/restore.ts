import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { fileMoment } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import { createBlobStore } from '../../core/blob-store';
import { namesIn } from '../../core/folders';
import { keysFolder } from '../../core/keyring';
import { readSetting } from '../../core/settings';
import { StartupError } from '../../core/startup-error';
import { inBatches } from '../../db/bulk';
import { dropSchema, setLastId, withKeysCheckedLast } from '../../db/catalog';
import type { Db } from '../../db/database';
import {
  applyPending,
  MigrationError,
  migrationsNamed,
  newerDatabase,
  type Migration,
} from '../../db/migrate';
import { damaged, inconsistent, tooNew, type Manifest, type Row } from './format';
import { pair, readMarker } from './marker';
import { appliedMigrations, isInUse, ownTables } from './own-tables';
import { archivedInstallation, readArchive, verifyArchive } from './read';
import { adoptStagedKeys, discardStagedKeys, nextStamp, stagedKeys, writeStamp } from './staged-keys';
import { noteStaleTimers } from './timers';
import { writeSafetyBackup } from './write';
import type { Installation } from './installation';

const MOST_PARAMETERS = 10_000;

export interface RestoreOptions {
  /** Where to save what is replaced. */
  backupFolder?: string;
  /** For a caller who has not signed in. */
  onlyIfUnused?: boolean;
}

interface RestoreResult {
  manifest: Manifest;
  /** The backup of what was replaced. Null when there was nothing. */
  replaced: string | null;
}

async function insertRows(tx: Db, { tables }: Manifest, table: string, rows: Row[]): Promise<void> {
  const columns = tables.find(({ name }) => name === table)?.columns;
  if (!columns) throw damaged();
  const into = sql`${sql.id(table)} (${sql.join(columns.map((column) => sql.id(column)))})`;
  for (const batch of inBatches(rows, Math.floor(MOST_PARAMETERS / columns.length))) {
    const values = batch.map((row) => sql`(${sql.join(row)})`);
    await sql`insert into ${into} values ${sql.join(values)}`.execute(tx);
  }
}

/** The schema is made as it was for the backup, and only then upgraded, so an old backup takes the usual migrations. */
async function replaceRows(
  tx: Db,
  { database: { dialect }, migrations: known }: Installation,
  file: string,
  manifest: Manifest,
): Promise<void> {
  const present = migrationsNamed(await appliedMigrations(tx, dialect), known, newerDatabase);
  await dropSchema(tx, dialect, await ownTables(present));
  await applyPending(tx, dialect, migrationsNamed(manifest.migrations, known, tooNew));
  await withKeysCheckedLast(tx, dialect, async () => {
    for (const { name } of manifest.tables.toReversed()) await sql`delete from ${sql.id(name)}`.execute(tx);
    for await (const part of readArchive(file))
      if (part.kind === 'rows') await insertRows(tx, manifest, part.table, part.rows);
  });
  for (const [table, last] of Object.entries(manifest.last_ids)) await setLastId(tx, dialect, table, last);
  await applyPending(tx, dialect, known);
}

/** Files have random names, so they can join the present ones at once. The keys wait in `newKeys`. */
async function unpackFiles(file: string, dataDir: string, newKeys: string): Promise<void> {
  const blobs = createBlobStore(dataDir);
  await mkdir(newKeys, { recursive: true, mode: 0o700 });
  for await (const part of readArchive(file)) {
    if (part.kind === 'files') await blobs.putBack(part.name, part.bytes);
    if (part.kind === 'keys')
      await writeFile(path.join(newKeys, part.name), part.bytes, { mode: 0o600, flush: true });
  }
}

async function retireUnusedFiles({ database, dataDir }: Installation, candidates: string[]): Promise<void> {
  const rows = await database.reader.selectFrom('files').select('storage_key').execute();
  const used = new Set(rows.map((row) => row.storage_key));
  const blobs = createBlobStore(dataDir);
  for (const key of candidates) if (!used.has(key)) await blobs.retire(key);
}

/** An archive that lacks a key must not cost its own installation that key. */
async function keepPresentKeys(dataDir: string, newKeys: string): Promise<void> {
  if (existsSync(keysFolder(dataDir)))
    await cp(keysFolder(dataDir), newKeys, { recursive: true, force: false });
}

/** With no database there is no backup to make, yet the keys may be the only copy. */
async function setKeysAside(dataDir: string): Promise<void> {
  if (namesIn(keysFolder(dataDir)).length === 0) return;
  const aside = path.join(dataDir, `keys.replaced-${fileMoment(currentInstant())}`);
  await cp(keysFolder(dataDir), aside, { recursive: true, force: false });
}

/** The database may hold someone else's tables, which no archive may reach. */
async function checkTables({ migrations, tables, last_ids }: Manifest, known: Migration[]): Promise<void> {
  const own = new Set((await ownTables(migrationsNamed(migrations, known, tooNew))).map(({ name }) => name));
  if (![...tables.map(({ name }) => name), ...Object.keys(last_ids)].every((name) => own.has(name)))
    throw inconsistent();
}

/** Whether the database turned down the rows themselves: a constraint, a type, or a column that it lacks. */
function isRefusedData(error: unknown): boolean {
  if (error instanceof StartupError || error instanceof MigrationError) return false;
  const { code = '', errcode = 0 } = error as { code?: string; errcode?: number };
  return /^(22|23|42601|42703)/.test(code) || [1, 19, 20].includes(errcode & 0xff);
}

/** Verifies the archive, saves what is there, and replaces it in one transaction. Everyone must then sign in again. */
export async function restoreBackup(
  installation: Installation,
  file: string,
  { backupFolder, onlyIfUnused }: RestoreOptions = {},
): Promise<RestoreResult> {
  const { database, dataDir } = installation;
  const manifest = await verifyArchive(file);
  await checkTables(manifest, installation.migrations);
  const inUse = await isInUse(database);
  if (inUse && onlyIfUnused)
    throw new StartupError(
      'Este computador já tem dados. Entre neles como administrador e restaure pela tela Backup.',
    );
  const replaced = inUse
    ? (await writeSafetyBackup(installation, 'antes-de-restaurar', backupFolder)).file
    : null;
  if (!replaced) await setKeysAside(dataDir);
  const presentId = inUse
    ? await readSetting(database.reader, 'installation_id')
    : readMarker(dataDir)?.installation_id;

  // Files that no backup has just saved stay where they are.
  const formerFiles = replaced ? await readdir(path.join(dataDir, 'files')).catch(() => []) : [];
  const stamp = await nextStamp(database);
  const newKeys = stagedKeys(dataDir, stamp);
  await discardStagedKeys(dataDir);
  try {
    await unpackFiles(file, dataDir, newKeys);
    if (presentId === (await archivedInstallation(file))) await keepPresentKeys(dataDir, newKeys);
    await database.write(async (tx) => {
      await replaceRows(tx, installation, file, manifest);
      await noteStaleTimers(tx, manifest.created_at);
      await pair(tx, database.dialect, dataDir, newKeys);
      await writeStamp(tx, stamp);
    });
  } catch (error) {
    // After any other failure the commit may have gone through, so the keys wait for the next opening to tell.
    if (!isRefusedData(error)) throw error;
    await discardStagedKeys(dataDir);
    throw inconsistent(error);
  }
  await adoptStagedKeys(database, dataDir);
  await retireUnusedFiles(installation, formerFiles);
  return { manifest, replaced };
}
