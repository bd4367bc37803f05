import path from 'node:path';
import { currentInstant, toIso } from '@shared/domain/time';

export const BACKUP_EXTENSION = '.tar.gz';

export const backupsFolder = (dataDir: string): string => path.join(dataDir, 'backups');

/** `expediente-2026-03-10-120000Z-REASON.tar.gz`: in UTC, so that names sort by age whatever the zone. */
export function backupName(reason: string): string {
  const moment = toIso(currentInstant()).replace('T', '-').replaceAll(':', '');
  return `expediente-${moment}-${reason}${BACKUP_EXTENSION}`;
}
