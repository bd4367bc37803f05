import { Argument, Option } from 'commander';
import { DATE_ORDERS, IMPORT_KINDS, type ImportKind } from '@shared/domain/import-fields';
import { importFromDisk, type ImportFlags } from '../imports/from-disk';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

export const command = storageCommand('import', 'importa horas, clientes ou contatos de um CSV ou XLSX')
  .addArgument(new Argument('<kind>', 'o que o arquivo contém').choices(Object.keys(IMPORT_KINDS)))
  .argument('<file>', 'a planilha')
  .option('--dry-run', 'mostra o resultado sem gravar nada')
  .option('--create-missing', 'cria as pessoas (inativas), os clientes e os projetos desconhecidos')
  .addOption(
    new Option('--date-order <order>', 'dia/mês ou mês/dia, se o arquivo não deixar claro').choices(
      Object.keys(DATE_ORDERS),
    ),
  )
  .option('--user <email>', 'de quem são as horas das linhas que não dizem')
  .option('--sheet <name>', 'a aba do XLSX')
  .action((kind: ImportKind, file: string, options: StorageOptions & ImportFlags) =>
    withStorage(options, async (app) => {
      const { imported, skipped, refused, seconds, created, refusals } = await importFromDisk(
        app,
        kind,
        file,
        options,
      );
      print(
        JSON.stringify(
          { imported, skipped, refused, ...(kind === 'hours' && { seconds }), created, refusals },
          null,
          2,
        ),
      );
    }),
  );
