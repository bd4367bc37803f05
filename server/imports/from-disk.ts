// An import by the command line: no draft and no author, and so no permissions to check.
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { uploadTooLarge } from '@shared/api/core/limits';
import type { ImportOutcome, ImportSettings } from '@shared/api/imports/imports';
import { MAX_IMPORT_BYTES, type DateOrder, type ImportKind } from '@shared/domain/import-fields';
import type { App } from '../core/app';
import type { Scope } from '../core/scope';
import { StartupError } from '../core/startup-error';
import { createImport, inspect } from './drafts';
import { foresee, publish, stage } from './engine';

export interface ImportFlags {
  dryRun?: boolean;
  createMissing?: boolean;
  dateOrder?: DateOrder;
  user?: string;
  sheet?: string;
}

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

export async function importFromDisk(
  app: App,
  kind: ImportKind,
  file: string,
  flags: ImportFlags,
): Promise<ImportOutcome> {
  const reader = await app.read();
  const create = flags.createMissing ? 1 : 0;
  const settings: ImportSettings = {
    sheet: flags.sheet,
    date_order: flags.dateOrder,
    default_user_id: flags.user ? await userIdOf(reader, flags.user) : null,
    create_people: create,
    create_clients: create,
    create_projects: create,
  };
  const source = { kind, settings, bytes: await readSmallEnough(file) };
  const { missing, ambiguous_date, date_order, columns } = await inspect(reader, source);
  if (missing.length > 0)
    throw new StartupError(
      `Faltam colunas: ${missing.join(', ')}. Corrija o cabeçalho, ou importe pelo aplicativo, que deixa escolhê-las.`,
    );
  if (ambiguous_date && !date_order)
    throw new StartupError(
      `A data ${ambiguous_date} pode ser dia/mês ou mês/dia. Use --date-order dmy ou --date-order mdy.`,
    );
  if (kind === 'hours' && !flags.user && columns.person === undefined && columns.email === undefined)
    throw new StartupError('O arquivo não diz de quem são as horas. Use --user com o e-mail da pessoa.');

  const planner = await stage(source, reader.zone);
  if (flags.dryRun) return foresee(reader, planner);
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
      return publish(scope, running, planner);
    });
  } finally {
    if (!upload.kept) await blobs.remove('files', upload.key);
  }
}
