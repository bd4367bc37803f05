import type { BackupStatus, LastBackup } from '@shared/api/platform/backups';
import { HOUR, toIso } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { backupsFolder, backupsIn } from './names';

/** A day, and time to make the next one. */
const OVERDUE_SECONDS = 26 * HOUR;

export function lastBackup({ services: { backups, dataDir }, now }: Scope): LastBackup {
  const last = backupsIn(backups.folder, backupsFolder(dataDir)).find(({ createdAt }) => createdAt <= now);
  if (!last) return { made_at: null, age_seconds: null, overdue: true };
  const age = now - last.createdAt;
  return { made_at: toIso(last.createdAt), age_seconds: age, overdue: age > OVERDUE_SECONDS };
}

function shellWord(text: string): string {
  if (process.platform === 'win32') return `"${text}"`;
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

export async function backupStatus(scope: Scope): Promise<BackupStatus> {
  const { backups, dataDir, dialect } = scope.services;
  const state = await scope.db.selectFrom('installation').select('backup_problem').executeTakeFirstOrThrow();
  // The address of the database holds its password, so the operator fills it in.
  const database = dialect === 'postgres' ? ' --database-url URL' : '';
  return {
    last: lastBackup(scope),
    daily: backups.isDaily,
    folder: backups.folder,
    problem: backups.isDaily ? state.backup_problem : null,
    restore_command: `expediente-server restore ARQUIVO --data ${shellWord(dataDir)}${database}`,
  };
}
