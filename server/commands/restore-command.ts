import path from 'node:path';
import { sqliteFile } from '../platform/backups/location';
import { print, storageCommand, type StorageOptions } from './storage';

/** Without the password. */
function publicPart(databaseUrl: string): string {
  const url = URL.parse(databaseUrl);
  return url ? url.host + url.pathname : 'o de --database-url';
}

export const command = storageCommand(
  'restore',
  'troca todos os dados pelos de um backup; pare o servidor antes',
)
  .argument('<file>', 'o arquivo do backup')
  .action(async (file: string, { data, databaseUrl }: StorageOptions) => {
    const { restoreAt } = await import('../platform/backups/recover');
    const dataDir = path.resolve(data);
    const replaced = await restoreAt({ dataDir, databaseUrl }, path.resolve(file));
    print('Backup restaurado.');
    print(`Pasta de dados: ${dataDir}`);
    print(`Banco: ${databaseUrl ? `PostgreSQL, ${publicPart(databaseUrl)}` : sqliteFile(dataDir)}`);
    print(
      replaced
        ? `Os dados anteriores ficaram em ${replaced}`
        : 'Não havia dados nesse banco. Se esperava substituir os de um servidor, repita o comando com --data e --database-url dele.',
    );
  });
