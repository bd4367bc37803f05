import { Argument, Option } from 'commander';
import { DATE_ORDERS, IMPORT_KINDS, type ImportKind } from '@shared/domain/import-fields';
import { importFromDisk, type ImportFlags } from '../imports/from-disk';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

export const command = storageCommand('import', 'importa registros de um CSV ou XLSX')
  .addArgument(new Argument('<kind>', 'o que o arquivo contém').choices(Object.keys(IMPORT_KINDS)))
  .argument('<file>', 'a planilha')
  .option('--dry-run', 'mostra o resultado sem gravar nada')
  .option('--create-missing', 'cria as pessoas (inativas), os clientes e os projetos desconhecidos')
  .addOption(
    new Option('--date-order <order>', 'dia/mês ou mês/dia, se o arquivo não deixar claro').choices(
      Object.keys(DATE_ORDERS),
    ),
  )
  .option('--user <email>', 'de quem são as horas, ou os tickets, das linhas que não dizem')
  .option('--sheet <name>', 'a aba do XLSX')
  .option('--month <month>', 'o mês (AAAA-MM) em que a planilha começa, se as datas não dizem')
  .option('--ignore-columns <numbers>', 'colunas de horários que ficam de fora, como 5,6')
  .option(
    '--person <name=email>',
    'quem é uma pessoa do arquivo; pode ser repetida',
    (choice, earlier?: string[]) => [...(earlier ?? []), choice],
  )
  .option('--keep-stored', 'mantém os horários já gravados que o arquivo corrigiria')
  .option('--bank-history', 'conta no banco as horas anteriores às que a pessoa já tem')
  .option('--overage-rate <reais>', 'a hora excedente dos contratos que não a informam')
  .action((kind: ImportKind, file: string, options: StorageOptions & ImportFlags) =>
    withStorage(options, async (app) => {
      const result = await importFromDisk(app, kind, file, options);
      const { imported, updated, skipped, refused, seconds, history, created } = result;
      const { refusals, updates, skipped_rows, unused_values, unread_sheets } = result;
      const unused_columns = result.unused_columns.map(({ column, header, rows, example }) => ({
        column: column + 1,
        header,
        rows,
        example,
      }));
      const counts = {
        imported,
        updated,
        skipped,
        refused,
        ...(kind === 'hours' && { seconds, history }),
        ...(result.amount > 0 && { amount: result.amount }),
        created,
      };
      const lists = { refusals, updates, skipped_rows, unused_columns, unused_values, unread_sheets };
      print(JSON.stringify({ ...counts, ...lists }, null, 2));
    }),
  );
