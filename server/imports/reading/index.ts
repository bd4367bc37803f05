// From a file's bytes to typed rows, refusals and skipped lines. A fault of the whole file is thrown as `InvalidInput`.
import { missingColumns, type ImportKind, type ReadingOptions } from '@shared/domain/import-fields';
import { DEFAULT_ZONE } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import { DateOrderEvidence } from './date-order';
import { lineInFile } from './lines';
import { openQuestion } from './questions';
import { typedRows, valuesOf } from './rows';
import { linesOf, openSource, timesheetOf, type Source } from './source';
import { TabCopies } from './tab-copies';
import { cellValue, RowFault, unreadable, type TableRow } from './table';
import type { Inspection, ReadRow, RowOf } from './types';
import { UnusedColumns } from './unused-columns';

export { located } from './lines';
export { openQuestion, type Question } from './questions';
export type * from './types';

const SAMPLE_ROWS = 5;

async function inspect(source: Source, options: ReadingOptions): Promise<Inspection> {
  const { kind, table, header, layout, columns } = source;
  const evidence = new DateOrderEvidence(source.style);
  const unused = new UnusedColumns(columns);
  const sheet = timesheetOf(source, { month: options.month });
  const periodColumns = Object.fromEntries(
    Object.entries(columns).filter(([field]) => /^(start_|end_|due_|duration|weekday)/.test(field)),
  );
  const samples: string[][] = [];
  const names = new Set<string>();
  let [rows, namedRows] = [0, 0];
  for await (const { tab, lines } of linesOf(source, sheet)) {
    for (const line of lines) {
      if ('skip' in line) continue;
      const { cells, given } = line;
      if (rows++ < SAMPLE_ROWS) samples.push(header.cells.map((_, index) => cells[index] ?? ''));
      if (!line.fault) unused.add(cells);
      evidence.add(Object.assign(valuesOf(cells, periodColumns), given));
      if (!sheet) continue;
      const name = cellValue(cells[columns.person ?? -1]);
      if (name && names.size === namedRows++) names.add(`${tab} ${name}`);
    }
  }
  if (table.sheet !== null && evidence.halfConverted && evidence.verdict().date_order === 'mdy')
    throw unreadable(
      'O Excel converteu só parte das datas, e pode ter trocado dia e mês nelas. Importe o arquivo original, sem abri-lo no Excel.',
    );
  const headers = header.cells.map((cell) => cell.trim());
  const unused_columns = unused.list(headers, kind === 'hours');
  return {
    layout,
    sheets: table.sheets,
    sheet: table.sheet,
    read_sheets: source.tabs.flatMap((tab) => tab.table.sheet ?? []),
    headers,
    columns,
    samples,
    rows,
    ...(options.date_order ? { date_order: options.date_order, ambiguous_date: null } : evidence.verdict()),
    missing: missingColumns(kind, columns),
    incomplete_date: sheet?.days.incomplete ?? null,
    unused_columns,
    unplaced: unused_columns.filter(
      ({ column, clock_times }) => clock_times && !options.ignored_columns?.includes(column),
    ),
    titled_people: sheet?.titledPeople.size ?? 0,
    names_once: layout === 'other' && names.size === namedRows,
  };
}

/** Goes over the whole file, since its last row may be the one that settles the order of day and month. */
export async function inspectFile(
  bytes: Uint8Array,
  kind: ImportKind,
  options: ReadingOptions = {},
  zone: string = DEFAULT_ZONE,
): Promise<Inspection> {
  return inspect(await openSource(bytes, kind, options, zone), options);
}

/** Every line's cells as they are, whatever questions are open. */
export async function* readLines(
  bytes: Uint8Array,
  kind: ImportKind,
  options: ReadingOptions,
  zone: string,
): AsyncGenerator<TableRow> {
  for (const [tab, { table }] of (await openSource(bytes, kind, options, zone)).tabs.entries())
    for await (const rows of table.batches())
      for (const row of rows) yield { ...row, line: lineInFile(tab, row.line) };
}

/** Refuses a file about which a question is still open. `zone` is the company's. */
export async function* readRows<Kind extends ImportKind>(
  bytes: Uint8Array,
  kind: Kind,
  options: ReadingOptions = {},
  zone: string = DEFAULT_ZONE,
): AsyncGenerator<ReadRow<RowOf[Kind]>> {
  const source = await openSource(bytes, kind, options, zone);
  const inspection = await inspect(source, options);
  const question = openQuestion(inspection);
  if (question) throw invalid(question.setting, question.text);
  const style = { ...source.style, order: inspection.date_order ?? 'dmy' };
  const sheet = timesheetOf(source, {
    month: options.month,
    namesOnce: inspection.names_once,
    personChosen: options.person_chosen && inspection.titled_people < 2,
  });
  const copies = new TabCopies(inspection.read_sheets);
  for await (const { tab, lines } of linesOf(source, sheet)) {
    for (const read of lines) {
      const { line, cells } = read;
      if ('skip' in read) {
        yield { line, cells, skip: read.skip };
        continue;
      }
      const fault = read.fault ?? read.refusal;
      const rows = fault
        ? new RowFault(fault)
        : typedRows(kind, Object.assign(valuesOf(cells, source.columns), read.given), style);
      if (rows instanceof RowFault) yield { line, cells, refusal: rows.reason };
      else {
        const skip = copies.whyCopy(tab, rows);
        if (skip) yield { line, cells, skip };
        else for (const row of rows) yield { line, cells, row };
      }
    }
  }
}
