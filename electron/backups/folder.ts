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

export async function pruneBackups(folder: string, now: Instant): Promise<void> {
  for (const backup of surplusBackups(await listBackups(folder), now)) await rm(backup.path, { force: true });
}
