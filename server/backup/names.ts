import path from 'node:path';
import { backupName, type BackupReason } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';

export const backupsFolder = (dataDir: string): string => path.join(dataDir, 'backups');

export const newBackupIn = (folder: string, reason: BackupReason): string =>
  path.join(folder, backupName(reason, currentInstant()));
