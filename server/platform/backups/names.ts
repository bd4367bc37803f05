import { existsSync } from 'node:fs';
import path from 'node:path';
import { backupName, type BackupReason } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';

export const backupsFolder = (dataDir: string): string => path.join(dataDir, 'backups');

/** Never a name in use: within one second, a restore would save over the very backup that it is about to read. */
export function newBackupIn(folder: string, reason: BackupReason): string {
  for (let instant = currentInstant(); ; instant++) {
    const file = path.join(folder, backupName(reason, instant));
    if (!existsSync(file)) return file;
  }
}
