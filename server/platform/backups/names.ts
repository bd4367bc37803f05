import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { backupName, parseBackupName, type BackupReason, type NamedBackup } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import type { Location } from './location';
import { readMarker } from './marker';

export const backupsFolder = (dataDir: string): string => path.join(dataDir, 'backups');

/**
 * Where the automatic backups go. Other servers may have been given the same folder, so each keeps to a subfolder.
 * Its name tells an installation from a restored copy by the pairing, and from a copied folder by the path.
 */
export function automaticFolder({ dataDir, backupFolder, purpose }: Location): string {
  if (!backupFolder) return backupsFolder(dataDir);
  const marker = purpose === 'desktop' ? null : readMarker(dataDir);
  if (!marker) return backupFolder;
  const tag = createHash('sha256').update(marker.pairing).update(dataDir).digest('hex').slice(0, 12);
  return path.join(backupFolder, `${path.basename(dataDir)}-${tag}`);
}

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
