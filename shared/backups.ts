// The names of backups, and what is decided from names alone.
import { DAY, toIso, type Instant } from './domain/time';

export const BACKUP_REASONS = {
  diario: 'Diário',
  manual: 'Manual',
  'antes-de-atualizar': 'Antes de atualizar',
  'antes-de-restaurar': 'Antes de restaurar',
} as const;
export type BackupReason = keyof typeof BACKUP_REASONS;

export const KEPT_BACKUPS = 14;

/** Why the embedded server will not start, where a backup is the way out. */
export const DATA_LOSS = {
  damaged: 'O banco de dados deste computador está danificado.',
  absent: 'O banco de dados deste computador está vazio ou foi removido.',
};

export const isDataLoss = (problem: string | null): boolean =>
  problem === DATA_LOSS.damaged || problem === DATA_LOSS.absent;

export interface BackupFile {
  path: string;
  createdAt: Instant;
  /** Of one just written: the attachments that were not on disk. */
  missing?: string[];
}

export interface NamedBackup extends BackupFile {
  reason: BackupReason;
}

export interface ListedBackup extends NamedBackup {
  size: number;
}

export interface BackupState {
  folder: string;
  /** The newest first. */
  backups: ListedBackup[];
  /** Why the last backup failed, or what it lacks. */
  problem: string | null;
}

/** `2026-03-10-120000Z`: in UTC, so that names sort by age whatever the zone. */
export const fileMoment = (instant: Instant): string => toIso(instant).replace('T', '-').replaceAll(':', '');

export const backupName = (reason: BackupReason, instant: Instant): string =>
  `expediente-${fileMoment(instant)}-${reason}.tar.gz`;

const NAME = /^expediente-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)Z-([a-z-]+)\.tar\.gz$/;

/** Null for any name that `backupName` would not give. */
export function parseBackupName(name: string): Pick<ListedBackup, 'reason' | 'createdAt'> | null {
  const [, day, hour, minute, second, reason = ''] = NAME.exec(name) ?? [];
  const createdAt = Date.parse(`${day}T${hour}:${minute}:${second}Z`) / 1000;
  if (!Object.hasOwn(BACKUP_REASONS, reason) || Number.isNaN(createdAt)) return null;
  return { reason: reason as BackupReason, createdAt };
}

/** One dated ahead, by a clock that was wrong, must not put the next off. */
export const isBackupDue = (backups: BackupFile[], now: Instant): boolean =>
  !backups.some(({ createdAt }) => createdAt <= now && now - createdAt < DAY);

/** The automatic ones beyond the last 14. Those dated ahead are not counted, or they would push out the newest. */
export const surplusBackups = <Backup extends NamedBackup>(backups: Backup[], now: Instant): Backup[] =>
  backups
    .filter(
      ({ reason, createdAt }) => (reason === 'diario' || reason === 'antes-de-atualizar') && createdAt <= now,
    )
    .toSorted((a, b) => b.createdAt - a.createdAt)
    .slice(KEPT_BACKUPS);

const NAMED_AT_MOST = 10;

/** The warning for a backup that lacks these attachments. Null when it lacks none. */
export function missingAttachments(names: string[] = []): string | null {
  if (names.length === 0) return null;
  const rest = names.length > NAMED_AT_MOST ? ` e mais ${names.length - NAMED_AT_MOST}` : '';
  return `Ficaram fora do backup, por não estarem na pasta de dados: ${names.slice(0, NAMED_AT_MOST).join(', ')}${rest}.`;
}
