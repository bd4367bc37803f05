import path from 'node:path';
import { print, storageCommand, type StorageOptions } from './storage';

export const command = storageCommand(
  'restore',
  'troca todos os dados pelos de um backup; pare o servidor antes',
)
  .argument('<file>', 'o arquivo do backup')
  .action(async (file: string, { data, databaseUrl }: StorageOptions) => {
    const { restoreAt } = await import('../platform/backups/recover');
    const replaced = await restoreAt({ dataDir: path.resolve(data), databaseUrl }, path.resolve(file));
    print('Backup restaurado.');
    if (replaced) print(`Os dados anteriores ficaram em ${replaced}`);
  });
