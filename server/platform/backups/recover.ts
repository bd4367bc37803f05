import { existsSync } from 'node:fs';
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { fileMoment } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import { keysFolder } from '../../core/keyring';
import { refuseOpenSqlite } from '../../db/locks';
import { checkSqlite } from '../../db/sqlite-health';
import { checkFolder } from './identity';
import { lockFolder, openInstallation } from './installation';
import { DATABASE_FILE, sqliteFile, type Location } from './location';
import { archivedInstallation, verifyArchive } from './read';
import { restoreBackup, type RestoreOptions } from './restore';

const SQLITE_FILES = ['-wal', '-shm', ''].map((suffix) => DATABASE_FILE + suffix);

async function moveDatabase(from: string, to: string): Promise<void> {
  for (const name of SQLITE_FILES)
    if (existsSync(path.join(from, name))) await rename(path.join(from, name), path.join(to, name));
}

/** With its keys, which whoever salvages it will need. */
async function setAside(dataDir: string): Promise<string> {
  const moment = fileMoment(currentInstant());
  let folder = path.join(dataDir, `damaged-${moment}`);
  while (existsSync(folder)) folder += '_';
  await mkdir(folder, { mode: 0o700 });
  if (existsSync(keysFolder(dataDir))) await cp(keysFolder(dataDir), keysFolder(folder), { recursive: true });
  await moveDatabase(dataDir, folder);
  return folder;
}

async function openAndRestore(
  location: Location,
  file: string,
  options: RestoreOptions,
): Promise<string | null> {
  const installation = await openInstallation(location);
  try {
    return (await restoreBackup(installation, file, options)).replaced;
  } finally {
    await installation.database.close();
  }
}

async function restoreSqlite(
  location: Location,
  file: string,
  options: RestoreOptions,
): Promise<string | null> {
  const { dataDir } = location;
  const database = sqliteFile(dataDir);
  if (!SQLITE_FILES.some((name) => existsSync(path.join(dataDir, name))))
    return openAndRestore(location, file, options);
  if (checkSqlite(database) === 'sound') {
    refuseOpenSqlite(database);
    return openAndRestore(location, file, options);
  }

  await verifyArchive(file);
  const aside = await setAside(dataDir);
  try {
    await openAndRestore(location, file, options);
    return aside;
  } catch (error) {
    // Left empty, it would pass for a new installation.
    if (checkSqlite(database) === 'absent') {
      for (const name of SQLITE_FILES) await rm(path.join(dataDir, name), { force: true });
      await moveDatabase(aside, dataDir);
    }
    throw error;
  }
}

/**
 * Refuses while anything else has the installation open. Restores even over a SQLite file that will not open.
 * Returns where the former data went, if there was any.
 */
export async function restoreAt(
  place: Location,
  file: string,
  options: RestoreOptions = {},
): Promise<string | null> {
  const location: Location = { ...place, purpose: 'restore', restoredId: await archivedInstallation(file) };
  if (location.databaseUrl) return openAndRestore({ ...location, use: 'exclusive' }, file, options);
  checkFolder(location);
  // Taken here, since a damaged file is moved before anything is opened.
  const unlock = lockFolder(location.dataDir, 'exclusive');
  return restoreSqlite(location, file, options).finally(unlock);
}
