import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { exportedFile, nullableNumber, nullableText } from '../core/replies';

export const lastBackup = v.object({
  /** ISO 8601. Null while there is none. */
  made_at: nullableText,
  age_seconds: nullableNumber,
  overdue: v.boolean(),
});
export type LastBackup = v.InferOutput<typeof lastBackup>;

const status = v.object({
  last: lastBackup,
  daily: v.boolean(),
  folder: v.string(),
  /** Why the last daily backup failed, or what it lacks. */
  problem: nullableText,
  restore_command: v.string(),
});
export type BackupStatus = v.InferOutput<typeof status>;

export const backups = {
  status: endpoint({
    method: 'GET',
    path: 'backups/status',
    summary: 'Learn when the server was last backed up, where to, and how to restore it',
    access: 'backups.manage',
    addition: 'backup-status',
    response: status,
  }),
  download: endpoint({
    method: 'POST',
    path: 'backups',
    summary: 'Make a backup of everything, and get a short-lived link to it',
    access: 'backups.manage',
    addition: 'backups',
    response: v.object({
      ...exportedFile.entries,
      /** The names of attachments that were not on the server's disk. */
      missing: added('backup-status', v.array(v.string())),
    }),
  }),
};
