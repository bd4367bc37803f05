// A team server's daily backup. The desktop app schedules its own.
import { rm, stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import { isBackupDue, missingAttachments, surplusBackups } from '@shared/backups';
import { DAY, HOUR, type Instant } from '@shared/domain/time';
import type { App } from '../../core/app';
import { claim } from '../../core/claims';
import { ensureFolder, namesIn } from '../../core/folders';
import { explainFailure, StartupError } from '../../core/startup-error';
import { backupsIn, newBackupIn } from './names';
import { readArchive } from './read';

/** After this, the process that was making the backup is taken for dead. */
const CLAIM_SECONDS = 2 * HOUR;
const DRAFT = /^expediente-.*\.tar\.gz\.[\da-f]{8}\.partial$/;

/** The database may share the disk, and must not be the one to find it full. */
async function checkRoom(folder: string): Promise<void> {
  const [latest] = backupsIn(folder);
  const { bavail, bsize } = await statfs(folder);
  if (latest && bavail * bsize < 2 * (await stat(latest.path)).size)
    throw new StartupError('Há pouco espaço no disco dos backups. Libere espaço.');
}

/** Takes out of `wanted` the files that the archive holds, and says whether there were any. */
async function holdsAny(archive: string, wanted: Set<string>): Promise<boolean> {
  const before = wanted.size;
  for await (const part of readArchive(archive)) if (part.kind === 'files') wanted.delete(part.name);
  return wanted.size < before;
}

/** Spares the last old backup that holds each lost attachment, and one that cannot be searched for them. */
async function prune(folder: string, now: Instant, lost: Set<string>): Promise<void> {
  for (const backup of surplusBackups(backupsIn(folder), now)) {
    if (lost.size > 0 && (await holdsAny(backup.path, lost).catch(() => true))) continue;
    await rm(backup.path, { force: true });
  }
}

/** A process that was killed while it wrote leaves its draft behind. */
async function removeOldDrafts(folder: string): Promise<void> {
  for (const name of namesIn(folder).filter((found) => DRAFT.test(found))) {
    const draft = path.join(folder, name);
    if (Date.now() - (await stat(draft)).mtimeMs > DAY * 1000) await rm(draft, { force: true });
  }
}

/** Returns what the administrator should know, if anything. */
async function backUpAndPrune({ services }: App, stopping: AbortSignal): Promise<string | null> {
  const { folder, write } = services.backups;
  try {
    ensureFolder(folder);
    await removeOldDrafts(folder);
    await checkRoom(folder);
    const { file, missing } = await write(newBackupIn(folder, 'diario', services.clock()), stopping);
    services.log.info({ file, missing }, 'daily backup made');
    await prune(folder, services.clock(), new Set(missing.map(({ key }) => key))).catch((error: unknown) =>
      services.log.error({ err: error }, 'could not prune the backups'),
    );
    return missingAttachments(missing.map(({ name }) => name));
  } catch (error) {
    if (stopping.aborted) return null;
    services.log.error({ err: error }, 'daily backup failed');
    services.health.note(error);
    return `O backup diário falhou. ${explainFailure(error)}`;
  }
}

export async function backUpIfDue(app: App, stopping: AbortSignal): Promise<void> {
  const { backups, clock } = app.services;
  const isDue = (): boolean => isBackupDue(backupsIn(backups.folder), clock());
  if (!isDue()) return;
  const claimed = await app.write(async (scope) => {
    // Backups of a database that nobody has set up would only push real ones out.
    if (!(await scope.db.selectFrom('users').select('id').limit(1).executeTakeFirst())) return undefined;
    const until = scope.now + CLAIM_SECONDS;
    return claim(
      scope,
      'installation',
      { backup_claimed_until: { below: scope.now } },
      { backup_claimed_until: until },
    );
  });
  if (!claimed) return;
  const backup_problem = isDue() ? await backUpAndPrune(app, stopping) : claimed.backup_problem;
  const { backup_claimed_until } = claimed;
  await app.write((scope) =>
    claim(scope, 'installation', { backup_claimed_until }, { backup_claimed_until: 0, backup_problem }),
  );
}
