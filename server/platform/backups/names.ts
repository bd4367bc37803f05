import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { backupName, parseBackupName, type BackupReason, type NamedBackup } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';

export const backupsFolder = (dataDir: string): string => path.join(dataDir, 'backups');

/** Never a name in use: within one second, a restore would save over the very backup that it is about to read. */
export function newBackupIn(folder: string, reason: BackupReason, now = currentInstant()): string {
  for (let instant = now; ; instant++) {
    const file = path.join(folder, backupName(reason, instant));
    if (!existsSync(file)) return file;
  }
}

function readableNames(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The newest first. A folder that cannot be read holds none. */
export const backupsIn = (...folders: string[]): NamedBackup[] =>
  [...new Set(folders)]
    .flatMap((folder) =>
      readableNames(folder).flatMap((name) => {
        const named = parseBackupName(name);
        return named ? [{ ...named, path: path.join(folder, name) }] : [];
      }),
    )
    .toSorted((a, b) => b.createdAt - a.createdAt);
