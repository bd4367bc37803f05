import path from 'node:path';
import { print, storageCommand, withInstallation, type StorageOptions } from './storage';

export const command = storageCommand(
  'restore',
  'troca todos os dados pelos de um backup; pare o servidor antes',
)
  .argument('<file>', 'o arquivo do backup')
  .action((file: string, options: StorageOptions) =>
    withInstallation(options, async (installation) => {
      const { restoreBackup } = await import('../backup/restore');
      const { replaced } = await restoreBackup(installation, path.resolve(file));
      print('Backup restaurado.');
      if (replaced) print(`Os dados anteriores ficaram em ${replaced}`);
    }),
  );
