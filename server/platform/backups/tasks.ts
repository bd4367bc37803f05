import type { BackupFile } from '@shared/backups';
import { currentInstant } from '@shared/domain/time';
import type { BackupTask } from '@shared/embedded';
import { openInstallation } from './installation';
import { verifyArchive } from './read';
import { restoreAt } from './recover';
import { writeBackup } from './write';

/** What the desktop app asks of a short-lived process. */
export async function runTask(dataDir: string, task: BackupTask): Promise<BackupFile> {
  const { file } = task;
  if (task.type === 'verify') return { path: file, createdAt: (await verifyArchive(file)).created_at };
  if (task.type === 'restore') {
    await restoreAt({ dataDir }, file, task);
    return { path: file, createdAt: currentInstant() };
  }
  const installation = await openInstallation({ dataDir, purpose: 'desktop' });
  const { missing } = await writeBackup(installation, file).finally(installation.database.close);
  return { path: file, createdAt: currentInstant(), missing: missing.map(({ name }) => name) };
}
