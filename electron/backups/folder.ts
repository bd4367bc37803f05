import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { parseBackupName, surplusBackups, type ListedBackup } from '@shared/backups';
import type { Instant } from '@shared/domain/time';

/** The newest first. A folder that cannot be read holds none. */
export async function listBackups(...folders: string[]): Promise<ListedBackup[]> {
  const backups: ListedBackup[] = [];
  for (const folder of new Set(folders)) {
    for (const name of await readdir(folder).catch(() => [])) {
      const [named, file] = [parseBackupName(name), path.join(folder, name)];
      const found = named && (await stat(file).catch(() => null));
      if (named && found?.isFile()) backups.push({ ...named, path: file, size: found.size });
    }
  }
  return backups.toSorted((a, b) => b.createdAt - a.createdAt);
}

/** A chosen folder may be another computer's too, so there only those `written` here count. Null counts them all. */
export const ownBackups = async (folder: string, written: string[] | null): Promise<ListedBackup[]> =>
  (await listBackups(folder)).filter((backup) => written?.includes(backup.path) ?? true);

export async function pruneBackups(
  folder: string,
  now: Instant,
  written: string[] | null = null,
): Promise<void> {
  for (const backup of surplusBackups(await ownBackups(folder, written), now))
    await rm(backup.path, { force: true });
}
