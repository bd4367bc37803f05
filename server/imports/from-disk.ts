// An import by the command line: no draft and no author, and so no permissions to check.
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { uploadTooLarge } from '@shared/api/core/limits';
import type { ImportSettings } from '@shared/api/imports/imports';
import type { UnusedColumn } from '@shared/api/imports/outcome';
import { isMonth } from '@shared/domain/calendar';
import { MAX_IMPORT_BYTES, type DateOrder, type ImportKind } from '@shared/domain/import-fields';
import { parseScaled } from '@shared/domain/money';
import type { App } from '../core/app';
import type { Scope } from '../core/scope';
import { StartupError } from '../core/startup-error';
import { createImport, inspect } from './drafts';
import { foresee, publish, stage } from './engine';
import { withTabs, type Outcome } from './planning/outcome';
import { nameKey } from './planning/plan';
import { openQuestion, type Question } from './reading';

export interface ImportFlags {
  dryRun?: boolean;
  createMissing?: boolean;
  dateOrder?: DateOrder;
  user?: string;
  sheet?: string;
  month?: string;
  /** Their numbers, counted from 1, with commas. */
  ignoreColumns?: string;
  /** Each is `NAME=EMAIL`. */
  person?: string[];
  keepStored?: boolean;
  bankHistory?: boolean;
  /** In reais, as typed. */
  overageRate?: string;
}

const IN_THE_APP = 'Corrija o cabeçalho, ou importe pelo aplicativo, que deixa escolher as colunas.';
const HOW_TO_ANSWER: Record<Question['setting'], string> = {
  columns: IN_THE_APP,
  ignored_columns: `${IN_THE_APP} Para ignorá-las, use --ignore-columns com os números delas.`,
  month: 'Use --month AAAA-MM.',
  date_order: 'Use --date-order dmy ou --date-order mdy.',
};

async function readSmallEnough(file: string): Promise<Buffer> {
  const unreadable = (): never => {
    throw new StartupError(`Não foi possível ler o arquivo ${file}. Confira o caminho.`);
  };
  if ((await stat(file).catch(unreadable)).size > MAX_IMPORT_BYTES)
    throw new StartupError(uploadTooLarge(path.basename(file), MAX_IMPORT_BYTES));
  return readFile(file).catch(unreadable);
}

async function userIdOf({ db }: Scope, email: string): Promise<number> {
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email.toLowerCase())
    .where('client_id', 'is', null)
    .executeTakeFirst();
  if (!user) throw new StartupError(`Não há usuário com o e-mail ${email}.`);
  return user.id;
}

async function settingsOf(reader: Scope, flags: ImportFlags): Promise<ImportSettings> {
  if (flags.month && !isMonth(flags.month)) throw new StartupError('Escreva --month como AAAA-MM.');
  if (flags.ignoreColumns && !/^\d+(,\d+)*$/.test(flags.ignoreColumns))
    throw new StartupError('Escreva --ignore-columns com os números das colunas, como 5,6.');
  const people: ImportSettings['people'] = [];
  for (const choice of flags.person ?? []) {
    const [name, email] = choice.split('=').map((part) => part.trim());
    if (!name || !email) throw new StartupError('Escreva --person como "Nome no arquivo=e-mail do usuário".');
    people.push({
      key: name.includes('@') ? name.toLowerCase() : nameKey(name),
      user_id: await userIdOf(reader, email),
    });
  }
  const overageRate = flags.overageRate === undefined ? undefined : parseScaled(flags.overageRate, 2);
  if (overageRate === null) throw new StartupError('Escreva --overage-rate em reais, como 180,00.');
  const create = flags.createMissing ? 1 : 0;
  return {
    sheet: flags.sheet,
    date_order: flags.dateOrder,
    month: flags.month,
    ignored_columns: flags.ignoreColumns?.split(',').map((number) => Number(number) - 1),
    default_user_id: flags.user ? await userIdOf(reader, flags.user) : null,
    people,
    create_people: create,
    create_clients: create,
    create_projects: create,
    default_overage_rate: overageRate,
    keep_stored: flags.keepStored ? 1 : 0,
    bank_history: flags.bankHistory ? 1 : 0,
  };
}

export async function importFromDisk(
  app: App,
  kind: ImportKind,
  file: string,
  flags: ImportFlags,
): Promise<Outcome & { unused_columns: UnusedColumn[]; unread_sheets: string[] }> {
  const reader = await app.read();
  const settings = await settingsOf(reader, flags);
  const source = { kind, settings, bytes: await readSmallEnough(file) };
  const inspection = await inspect(reader, source);
  const question = openQuestion(inspection);
  if (question) throw new StartupError(`${question.text} ${HOW_TO_ANSWER[question.setting]}`);
  const { columns, titled_people, unused_columns, sheets, read_sheets } = inspection;
  const namesNobody = columns.person === undefined && columns.email === undefined && titled_people === 0;
  if (kind === 'hours' && !flags.user && namesNobody)
    throw new StartupError('O arquivo não diz de quem são as horas. Use --user com o e-mail da pessoa.');

  const leftOut = { unused_columns, unread_sheets: sheets.filter((name) => !read_sheets.includes(name)) };
  const planner = await stage(source, reader.zone);
  if (flags.dryRun) return { ...withTabs(await foresee(reader, planner), read_sheets), ...leftOut };
  const { blobs } = app.services;
  const upload = {
    ...(await blobs.put('files', [source.bytes])),
    name: path.basename(file),
    type: '',
    kept: false,
  };
  try {
    return await app.write(async (scope) => {
      const running = await createImport(scope, upload, {
        kind,
        status: 'running',
        settings: JSON.stringify(settings),
      });
      return { ...withTabs(await publish(scope, running, planner), read_sheets), ...leftOut };
    });
  } finally {
    if (!upload.kept) await blobs.remove('files', upload.key);
  }
}
