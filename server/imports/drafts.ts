import { readFile } from 'node:fs/promises';
import type { ImportPreview, ImportSettings, ImportStatus } from '@shared/api/imports/imports';
import type { ImportKind } from '@shared/domain/import-fields';
import { insertRecord, type NewRecord } from '../core/records';
import { conflict, found, invalid } from '../core/refusals';
import type { Scope, SignedInScope } from '../core/scope';
import type { ReceivedFile } from '../http/route';
import { keepUploads } from '../platform/files/changes';
import { assertMayImport } from './planning/access';
import { advance } from './changes';
import { foresee, stage } from './engine';
import { abridged, withTabs } from './planning/outcome';
import { readingOptions, type Source } from './planning/plan';
import { findImport, sourceOf, type ImportRow } from './queries';
import { inspectFile, openQuestion, type Inspection } from './reading';

const OPEN: ImportStatus[] = ['draft', 'failed', 'cancelled'];

const alreadyConfirmed = (): Error => conflict('Esta importação já foi confirmada.');

export const inspect = ({ zone }: Scope, { bytes, kind, settings }: Source): Promise<Inspection> =>
  inspectFile(bytes, kind, readingOptions(settings), zone);

/** Refuses at once a file that is no spreadsheet. */
export async function checkUpload(
  scope: SignedInScope,
  kind: ImportKind,
  [file, ...others]: ReceivedFile[],
): Promise<void> {
  assertMayImport(scope, kind);
  if (!file || others.length > 0) throw invalid('files', 'Envie um arquivo de cada vez');
  await inspect(scope, {
    kind,
    settings: {},
    bytes: await readFile(scope.services.blobs.path('files', file.key)),
  });
}

export async function createImport(
  scope: Scope,
  file: ReceivedFile,
  fields: Pick<NewRecord<'imports'>, 'kind' | 'status' | 'settings'>,
): Promise<ImportRow> {
  const quiet = { ...scope, unaudited: true };
  const [kept] = await keepUploads(quiet, [file]);
  return insertRecord(quiet, 'imports', {
    ...fields,
    name: file.name,
    file_id: found(kept).id,
    user_id: scope.actor?.id,
  });
}

/** Only its author goes on with an import, since it runs with their permissions. */
async function openSource(scope: SignedInScope, id: number, settings: ImportSettings): Promise<Source> {
  const row = await findImport(scope, id);
  if (!OPEN.includes(row.status)) throw alreadyConfirmed();
  if (row.user_id !== scope.actor.id)
    throw conflict('Esta importação é de outra pessoa. Envie o arquivo novamente.');
  assertMayImport(scope, row.kind, settings);
  return sourceOf(scope, row, settings);
}

export async function previewImport(
  scope: SignedInScope,
  id: number,
  settings: ImportSettings,
): Promise<ImportPreview> {
  const source = await openSource(scope, id, settings);
  const inspection = await inspect(scope, source);
  const { unplaced: _unplaced, titled_people: _people, names_once: _once, ...reading } = inspection;
  if (openQuestion(inspection)) return { ...reading, outcome: null };
  const outcome = abridged(await foresee(scope, await stage(source, scope.zone)));
  return { ...reading, outcome: withTabs(outcome, reading.read_sheets) };
}

/** Gives the number of rows of a file that can be read with these settings. */
export async function checkReadable(
  scope: SignedInScope,
  id: number,
  settings: ImportSettings,
): Promise<number> {
  const inspection = await inspect(scope, await openSource(scope, id, settings));
  const question = openQuestion(inspection);
  if (question) throw invalid(question.setting, question.text, 'required');
  return inspection.rows;
}

export async function keepSettings(scope: Scope, id: number, settings: ImportSettings): Promise<void> {
  await advance(scope, id, OPEN, { settings: JSON.stringify(settings) });
}

export async function queueImport(
  scope: Scope,
  id: number,
  settings: ImportSettings,
  total_rows: number,
): Promise<void> {
  const fields = {
    status: 'queued',
    settings: JSON.stringify(settings),
    total_rows,
    progress: 0,
    error: null,
  } as const;
  if (!(await advance(scope, id, OPEN, fields))) throw alreadyConfirmed();
  scope.afterCommit(() => scope.services.wakeJob('imports'));
}
