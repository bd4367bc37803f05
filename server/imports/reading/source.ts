// An opened file: its header, its columns, and each of its lines as data or as something to pass over.
import {
  fieldsOf,
  type ColumnMap,
  type ImportKind,
  type ImportLayout,
  type ReadingOptions,
} from '@shared/domain/import-fields';
import { invalid } from '../../core/refusals';
import { detectLayout, proposeColumns } from './column-names';
import { unitOf } from './durations';
import { findHeader, whyNotData, type Header } from './header';
import { openTable } from './open';
import type { PeriodStyle } from './period';
import { isFilled, unreadable, type Table, type TableRow } from './table';
import { Timesheet, type SheetHabits, type Verdict } from './timesheet';

export interface Source {
  kind: ImportKind;
  table: Table;
  header: Header;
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

export async function openSource(
  bytes: Uint8Array,
  kind: ImportKind,
  options: ReadingOptions,
  zone: string,
): Promise<Source> {
  const table = await openTable(bytes, kind, options.sheet);
  if (table.head.length === 0)
    throw unreadable(options.sheet ? 'A aba está vazia.' : 'O arquivo está vazio.');
  const header = findHeader(table.head, kind);
  if (table.sheet !== null) {
    // A workbook's header ends at its last name, though untitled columns may follow.
    const length = Math.max(header.cells.length, ...table.head.map(({ cells }) => cells.length));
    header.cells = Array.from({ length }, (_, index) => header.cells[index] ?? '');
  }
  const layout = detectLayout(header.cells, kind);
  const columns = options.columns
    ? chosenColumns(options.columns, kind, header.cells.length)
    : proposeColumns(header.cells, kind, layout);
  const unitIn = (column = -1): number | null => unitOf(header.cells[column] ?? '');
  const style = {
    order: options.date_order ?? 'dmy',
    zone,
    from1904: table.from1904,
    durationUnit: unitIn(columns.duration),
    breakUnits: [unitIn(columns.break), unitIn(columns.break_2)],
    ownExport: layout === 'expediente',
  };
  return { kind, table, header, layout, columns, style };
}

export const timesheetOf = (
  { kind, columns, table, layout }: Source,
  habits: Omit<SheetHabits, 'tab' | 'byHand'>,
): Timesheet | undefined =>
  kind === 'hours'
    ? new Timesheet(columns, { ...habits, tab: table.sheet, byHand: layout === 'other' })
    : undefined;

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

/** Every line but the header's, a batch at a time. */
export async function* linesOf(
  source: Source,
  sheet: Timesheet | undefined,
): AsyncIterable<(TableRow & Verdict)[]> {
  const { table, header, kind } = source;
  const shifted = shiftCheck(source);
  function judge(row: TableRow): TableRow & Verdict {
    if (row.line < header.line) sheet?.note(row);
    const skip = whyNotData(row, header, kind);
    if (skip) return { ...row, skip };
    const checked = { line: row.line, cells: row.cells, fault: row.fault ?? shifted(row.cells) };
    return Object.assign(checked, sheet?.read(checked) ?? { given: {} });
  }
  for await (const rows of table.batches())
    yield rows.filter(({ line }) => !header.rows.some((own) => own.line === line)).map(judge);
}
