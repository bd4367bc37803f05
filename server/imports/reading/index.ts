// From a file's bytes to typed rows or refusals. A fault of the whole file is thrown as `InvalidInput`.
import {
  fieldsOf,
  missingColumns,
  type ColumnMap,
  type ImportKind,
  type ImportLayout,
  type ReadingOptions,
} from '@shared/domain/import-fields';
import { DEFAULT_ZONE } from '@shared/domain/time';
import { invalid } from '../../core/refusals';
import { detectLayout, proposeColumns } from './column-names';
import { DateOrderEvidence } from './date-order';
import { unitOf } from './durations';
import { findHeader, isDataRow } from './header';
import { openTable } from './open';
import type { PeriodStyle } from './period';
import { typedRow, valuesOf } from './rows';
import { isFilled, RowFault, unreadable, type Table, type TableRow } from './table';
import type { Inspection, ReadRow, RowOf } from './types';

export type * from './types';

const SAMPLE_ROWS = 5;

interface Source {
  kind: ImportKind;
  table: Table;
  header: TableRow;
  layout: ImportLayout;
  columns: ColumnMap;
  style: PeriodStyle;
}

function chosenColumns(chosen: ColumnMap, kind: ImportKind, width: number): ColumnMap {
  const columns: ColumnMap = {};
  for (const { field, label } of fieldsOf(kind)) {
    const index = chosen[field];
    if (index === undefined) continue;
    if (!Number.isInteger(index) || index < 0 || index >= width)
      throw invalid('columns', `O arquivo não tem a coluna escolhida para ${label}.`);
    columns[field] = index;
  }
  return columns;
}

async function openSource(
  bytes: Uint8Array,
  kind: ImportKind,
  options: ReadingOptions,
  zone: string,
): Promise<Source> {
  const table = await openTable(bytes, kind, options.sheet);
  if (table.head.length === 0)
    throw unreadable(options.sheet ? 'A aba está vazia.' : 'O arquivo está vazio.');
  const header = findHeader(table.head, kind);
  const layout = detectLayout(header.cells, kind);
  const columns = options.columns
    ? chosenColumns(options.columns, kind, header.cells.length)
    : proposeColumns(header.cells, kind, layout);
  const style = {
    order: options.date_order ?? 'dmy',
    zone,
    from1904: table.from1904,
    durationUnit: unitOf(header.cells[columns.duration ?? -1] ?? ''),
    ownExport: layout === 'expediente',
  };
  return { kind, table, header, layout, columns, style };
}

async function* dataBatches({ table, header, kind }: Source): AsyncIterable<TableRow[]> {
  for await (const rows of table.batches()) yield rows.filter((row) => isDataRow(row, header, kind));
}

async function inspect(source: Source, options: ReadingOptions): Promise<Inspection> {
  const { kind, table, header, layout, columns } = source;
  const evidence = new DateOrderEvidence(source.style);
  const periodColumns = Object.fromEntries(
    Object.entries(columns).filter(([field]) => /^(start_|end_|duration)/.test(field)),
  );
  const samples: string[][] = [];
  let rows = 0;
  for await (const batch of dataBatches(source)) {
    rows += batch.length;
    for (const { cells } of batch.slice(0, SAMPLE_ROWS - samples.length))
      samples.push(header.cells.map((_, index) => cells[index] ?? ''));
    if (kind === 'hours') for (const { cells } of batch) evidence.add(valuesOf(cells, periodColumns));
  }
  if (table.sheet !== null && evidence.halfConverted && evidence.verdict().date_order === 'mdy')
    throw unreadable(
      'O Excel converteu só parte das datas, e pode ter trocado dia e mês nelas. Importe o arquivo original, sem abri-lo no Excel.',
    );
  return {
    layout,
    sheets: table.sheets,
    sheet: table.sheet,
    headers: header.cells.map((cell) => cell.trim()),
    columns,
    samples,
    rows,
    ...(options.date_order ? { date_order: options.date_order, ambiguous_date: null } : evidence.verdict()),
    missing: missingColumns(kind, columns),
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

/** In a CSV, a separator outside quotes pushes every later cell into the wrong column. */
function shiftCheck({ table, header }: Source): (cells: string[]) => string | undefined {
  const widths = table.head.filter(({ line }) => line > header.line).map(({ cells }) => cells.length);
  const { length } = header.cells;
  const mayTrail = widths.every((width) => width > length);
  return (cells) =>
    table.sheet === null && cells.length > length && (!mayTrail || cells.slice(length).some(isFilled))
      ? 'A linha tem mais colunas que o cabeçalho: pode haver um separador fora de aspas'
      : undefined;
}

/** Refuses a file that still lacks a column or the order of its dates. `zone` is the company's. */
export async function* readRows<Kind extends ImportKind>(
  bytes: Uint8Array,
  kind: Kind,
  options: ReadingOptions = {},
  zone: string = DEFAULT_ZONE,
): AsyncGenerator<ReadRow<RowOf[Kind]>> {
  const source = await openSource(bytes, kind, options, zone);
  const { missing, ambiguous_date: ambiguous, date_order: order } = await inspect(source, options);
  if (missing.length > 0) throw invalid('columns', `Faltam colunas: ${missing.join(', ')}`);
  if (ambiguous)
    throw invalid(
      'date_order',
      `A data ${ambiguous} pode ser dia/mês ou mês/dia. Informe a ordem das datas.`,
    );
  const style = { ...source.style, order: order ?? 'dmy' };
  const shifted = shiftCheck(source);
  for await (const batch of dataBatches(source)) {
    for (const { line, cells, fault = shifted(cells) } of batch) {
      const row = fault ? new RowFault(fault) : typedRow(kind, valuesOf(cells, source.columns), style);
      yield row instanceof RowFault ? { line, cells, refusal: row.reason } : { line, cells, row };
    }
  }
}
