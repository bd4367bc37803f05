import type { BackupFile } from './backups';

/** What the embedded server tells the main process. After `failed`, whose message is in Portuguese, it exits. */
export type EmbeddedServerMessage =
  | { type: 'ready'; port: number }
  | { type: 'done'; backup: BackupFile }
  | { type: 'failed'; message: string };

/** What the main process asks of it. */
export interface EmbeddedServerCommand {
  type: 'stop';
}

/** Given one of these, the process serves nothing: it does the task, answers `done` and exits. */
export type BackupTask =
  | { type: 'write'; file: string }
  | { type: 'verify'; file: string }
  | { type: 'restore'; file: string; backupFolder?: string; onlyIfUnused: boolean };
