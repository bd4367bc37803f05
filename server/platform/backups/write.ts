import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { pack, type Pack } from 'tar-stream';
import type { BackupReason } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import { version } from '../../../package.json';
import { createBlobStore } from '../../core/blob-store';
import { ensureFolder, namesIn } from '../../core/folders';
import { keysFolder } from '../../core/keyring';
import { StartupError } from '../../core/startup-error';
import { readLastIds, type TableShape } from '../../db/catalog';
import type { Snapshot } from '../../db/database';
import { migrationsNamed, newerDatabase } from '../../db/migrate';
import { END, FORMAT, MANIFEST, type Contents, type Manifest } from './format';
import type { Installation } from './installation';
import { backupsFolder, newBackupIn } from './names';
import { appliedMigrations, ownTables } from './own-tables';
import { verifyArchive } from './read';

/** A restore would revive sessions that were ended since, and the rest belongs to one copy or one day. */
const LEFT_OUT = new Set([
  'sessions',
  'throttles',
  'idempotent_replies',
  'write_keys',
  'edit_locks',
  'removed_activities',
  'migrations',
  'installation',
]);

/** Requests wait while one is written, or checked. */
const BATCH_BYTES = 1024 * 1024;

export interface BackupResult extends Contents {
  file: string;
  /** The attachments whose bytes were not in the data folder. */
  missing: { name: string; key: string }[];
}

type AddEntry = (name: string, content: string | Buffer) => Promise<void>;

const entryAdder =
  (archive: Pack, stopping?: AbortSignal): AddEntry =>
  (name, content) =>
    new Promise((resolve, reject) => {
      stopping?.throwIfAborted();
      archive.entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()));
    });

async function describe(
  { db }: Snapshot,
  { database: { dialect }, migrations: known }: Installation,
): Promise<Manifest> {
  const migrations = await appliedMigrations(db, dialect);
  if (migrations.length === 0)
    throw new StartupError('Não há dados do Expediente aqui. Confira --data e --database-url.');
  const tables = (await ownTables(migrationsNamed(migrations, known, newerDatabase))).filter(
    ({ name }) => !LEFT_OUT.has(name),
  );
  const lastIds = Object.entries(await readLastIds(db, dialect));
  return {
    product: 'expediente',
    format: FORMAT,
    version,
    created_at: currentInstant(),
    migrations,
    tables,
    last_ids: Object.fromEntries(lastIds.filter(([table]) => tables.some(({ name }) => name === table))),
  };
}

/** Returns how many rows it added. */
async function addTable(
  add: AddEntry,
  { db, stream }: Snapshot,
  { name, columns }: TableShape,
): Promise<number> {
  const everything = sql<Record<string, unknown>>`select * from ${sql.id(name)}`;
  let [count, batch, size] = [0, [] as string[], 0];
  async function flush(): Promise<void> {
    await add(`tables/${name}/${count}.json`, `[${batch.join(',\n')}]`);
    [count, batch, size] = [count + batch.length, [], 0];
  }
  for await (const rows of stream({ compile: () => everything.compile(db) })) {
    for (const row of rows) {
      const line = JSON.stringify(columns.map((column) => row[column]));
      batch.push(line);
      size += line.length;
      if (size >= BATCH_BYTES) await flush();
    }
  }
  if (batch.length > 0) await flush();
  return count;
}

async function addEverything(
  add: AddEntry,
  snapshot: Snapshot,
  installation: Installation,
): Promise<Omit<BackupResult, 'file'>> {
  const { dataDir } = installation;
  const manifest = await describe(snapshot, installation);
  await add(MANIFEST, JSON.stringify(manifest));
  const contents: Contents = { rows: 0, files: 0, keys: 0 };
  for (const table of manifest.tables) contents.rows += await addTable(add, snapshot, table);

  for (const name of namesIn(keysFolder(dataDir))) {
    if (!name.endsWith('.key')) continue;
    await add(`keys/${name}`, await readFile(path.join(keysFolder(dataDir), name)));
    contents.keys += 1;
  }

  const blobs = createBlobStore(dataDir);
  const missing: BackupResult['missing'] = [];
  for (const { name, storage_key } of await snapshot.db
    .selectFrom('files')
    .select(['name', 'storage_key'])
    .execute()) {
    const bytes = await blobs.readEvenIfRetired(storage_key);
    if (bytes) await add(`files/${storage_key}`, bytes);
    else missing.push({ name, key: storage_key });
    contents.files += Number(bytes !== null);
  }
  await add(END, JSON.stringify(contents));
  return { ...contents, missing };
}

/** The installation as it was at one instant, while people go on working. `file` appears only once it is verified. */
export async function writeBackup(
  installation: Installation,
  file: string,
  stopping?: AbortSignal,
): Promise<BackupResult> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  ensureFolder(path.dirname(file));
  const archive = pack();
  const written = pipeline(
    archive,
    createGzip({ level: 3 }),
    createWriteStream(draft, { mode: 0o600, flush: true }),
  );
  const filled = installation.database
    .snapshot((snapshot) => addEverything(entryAdder(archive, stopping), snapshot, installation))
    .finally(() => archive.finalize());
  try {
    // Both settle before the draft is removed, and the disk's own error is the one to tell.
    await Promise.allSettled([written, filled]);
    await written;
    const result = await filled;
    await verifyArchive(draft);
    await rename(draft, file);
    return { ...result, file };
  } finally {
    await rm(draft, { force: true });
  }
}

/** Falls back on the data folder, so that a full or missing drive blocks neither an upgrade nor a restore. */
export async function writeSafetyBackup(
  installation: Installation,
  reason: BackupReason,
  folder?: string,
): Promise<BackupResult> {
  const writeIn = (place: string): Promise<BackupResult> =>
    writeBackup(installation, newBackupIn(place, reason));
  const ownFolder = backupsFolder(installation.dataDir);
  return folder ? writeIn(folder).catch(() => writeIn(ownFolder)) : writeIn(ownFolder);
}
