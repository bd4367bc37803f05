import { existsSync } from 'node:fs';
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { fileMoment } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import { keysFolder } from '../../core/keyring';
import { checkSqlite } from '../../db/sqlite-health';
import { DATABASE_FILE, openInstallation, type Location } from './installation';
import { verifyArchive } from './read';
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

/** Restores even over a SQLite file that will not open. Returns where the former data went, if there was any. */
export async function restoreAt(
  location: Location,
  file: string,
  options: RestoreOptions = {},
): Promise<string | null> {
  const { dataDir, databaseUrl } = location;
  const database = path.join(dataDir, DATABASE_FILE);
  const hasFiles = SQLITE_FILES.some((name) => existsSync(path.join(dataDir, name)));
  if (databaseUrl || !hasFiles || checkSqlite(database) === 'sound')
    return openAndRestore(location, file, options);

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
