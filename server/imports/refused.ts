import { conflict } from '../core/refusals';
import type { Scope } from '../core/scope';
import { inBatches } from '../db/bulk';
import { sheetFile } from '../platform/exports/sheet-file';
import type { ExportFile } from '../http/route';
import { foresee, stage } from './engine';
import type { ExplainedRow } from './planning/outcome';
import { eachInTurns, readingOptions } from './planning/plan';
import { sourceOf, type ImportRow } from './queries';
import { inspectFile, located, readLines } from './reading';

const NONE = 'Esta importação não tem linhas recusadas.';

/** Line and reason, then the file's own columns, so that it can be mended and imported in its turn. */
export async function refusedFile(scope: Scope, row: ImportRow): Promise<ExportFile> {
  const stored = await scope.db
    .selectFrom('import_refusals')
    .select(['line', 'reason'])
    .where('import_id', '=', row.id)
    .execute();
  if (row.counts && stored.length === 0) throw conflict(NONE);
  const source = await sourceOf(scope, row);
  const refusals = row.counts ? stored : (await foresee(scope, await stage(source, scope.zone))).refusals;
  if (refusals.length === 0) throw conflict(NONE);

  const reasons = new Map(refusals.map(({ line, reason }) => [line, reason]));
  const reading = [source.bytes, source.kind, readingOptions(source.settings), scope.zone] as const;
  const { headers, read_sheets } = await inspectFile(...reading);
  const rows: (ExplainedRow & { cells: string[]; sheet?: string })[] = [];
  await eachInTurns(readLines(...reading), ({ line, cells }) => {
    const reason = reasons.get(line);
    if (reason) rows.push({ line, reason, cells });
  });
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  return sheetFile<(typeof rows)[number]>('csv', {
    title: 'Linhas recusadas',
    columns: [
      ...(read_sheets.length > 1 ? [{ header: 'Aba', value: ({ sheet }: { sheet?: string }) => sheet }] : []),
      { header: 'Linha', kind: 'integer', value: ({ line }) => line },
      { header: 'Motivo', value: ({ reason }) => reason },
      ...Array.from({ length: width }, (_, index) => ({
        header: headers[index] ?? '',
        value: ({ cells }: { cells: string[] }) => cells[index],
      })),
    ],
    batches: inBatches(located(rows, read_sheets)),
  });
}
