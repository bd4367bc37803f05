import path from 'node:path';
import { backupsFolder, newBackupIn } from '../platform/backups/names';
import { print, storageCommand, withInstallation, type StorageOptions } from './storage';

export const command = storageCommand('backup', 'guarda o banco, os arquivos e as chaves em um só arquivo')
  .argument('[file]', 'onde gravar; por padrão, na pasta backups dos dados')
  .action((file: string | undefined, options: StorageOptions) =>
    withInstallation(options, async (installation) => {
      const { writeBackup } = await import('../platform/backups/write');
      const target = path.resolve(file ?? newBackupIn(backupsFolder(installation.dataDir), 'manual'));
      const { missing } = await writeBackup(installation, target);
      for (const { name } of missing) process.stderr.write(`O anexo ${name} não estava na pasta de dados.\n`);
      print(target);
    }),
  );
