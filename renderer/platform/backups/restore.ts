import { ask, changeSession } from '@renderer/stores/ask';
import { companyZone } from '@renderer/stores/clock';
import { confirm } from '@renderer/ui/confirm';
import { notifyAndLeave } from '@renderer/ui/notify';
import type { BackupFile } from '@shared/backups';
import { formatWallTime, toWallTime } from '@shared/domain/time';

export const backupMoment = ({ createdAt }: Pick<BackupFile, 'createdAt'>): string =>
  formatWallTime(toWallTime(createdAt, companyZone()), 'minutes');

export async function restore(backup: BackupFile): Promise<void> {
  const isConfirmed = await confirm({
    title: `Restaurar o backup de ${backupMoment(backup)}?`,
    detail:
      'Tudo neste computador volta a ser como era nesse momento, inclusive as senhas. Se houver dados aqui, eles são guardados antes. O timer é parado, e você entra de novo.',
    confirm: 'Restaurar',
    danger: true,
  });
  if (!isConfirmed) return;
  await changeSession('backup:restore', { path: backup.path });
  notifyAndLeave('Backup restaurado.');
}

export async function restoreFromFile(): Promise<void> {
  const backup = await ask('backup:pick-file');
  if (backup) await restore(backup);
}
