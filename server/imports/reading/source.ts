// An opened file: its header, its columns, and each of its lines as data or as something to pass over.
import {
  fieldsOf,
  type ColumnMap,
  type ImportKind,
  type ImportLayout,
  type ReadingOptions,
} from '@shared/domain/import-fields';
import { invalid } from '../../core/refusals';
import { detectLayout, nameKey, proposeColumns } from './column-names';
import { unitOf } from './durations';
import { findHeader, whyNotData, type Header } from './header';
import { lineInFile } from './lines';
import { openTables } from './open';
import type { PeriodStyle } from './period';
import { isFilled, unreadable, type Table, type TableRow } from './table';
import { readTabNames } from './tab-names';
import { readMonth, type Titles } from './titles';
import { Timesheet, type SheetHabits, type Verdict } from './timesheet';

interface Tab {
  table: Table;
  header: Header;
}

/** Its own `table` and `header` are those of the first of its `tabs`, which all have the same columns. */
export interface Source extends Tab {
  kind: ImportKind;
  tabs: Tab[];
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
  const tables = await openTables(bytes, kind, options.sheet);
  const tabs = tables.flatMap((each) =>
    each.head.length > 0 ? { table: each, header: findHeader(each.head, kind) } : [],
  );
  if (!tabs[0]) throw unreadable(options.sheet ? 'A aba está vazia.' : 'O arquivo está vazio.');
  const { table, header } = tabs[0];
  if (table.sheet !== null) {
    // A workbook's header ends at its last name, though untitled columns may follow.
    const length = Math.max(
      header.cells.length,
      ...tables.flatMap(({ head }) => head.map(({ cells }) => cells.length)),
    );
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
    perMonth: [columns.fee, columns.hours].some((column = -1) =>
      /mensa|mes$|month/.test(nameKey(header.cells[column] ?? '')),
    ),
  };
  return { kind, tabs, table, header, layout, columns, style };
}

export const timesheetOf = (
  { kind, columns, layout }: Source,
  habits: Omit<SheetHabits, 'byHand'>,
): Timesheet | undefined =>
  kind === 'hours' ? new Timesheet(columns, { ...habits, byHand: layout === 'other' }) : undefined;

/** In a CSV, a separator outside quotes pushes every later cell into the wrong column. */
function shiftCheck({ table, header }: Tab): (cells: string[]) => string | undefined {
  const widths = table.head.filter(({ line }) => line > header.line).map(({ cells }) => cells.length);
  const { length } = header.cells;
  const mayTrail = widths.every((width) => width > length);
  return (cells) =>
    table.sheet === null && cells.length > length && (!mayTrail || cells.slice(length).some(isFilled))
      ? 'A linha tem mais colunas que o cabeçalho: pode haver um separador fora de aspas'
      : undefined;
}

function tabTitles({ tabs, columns }: Source): Titles[] {
  const names = tabs.map(({ table }) => table.sheet ?? '');
  if (names.length === 1) return names.map(readMonth);
  const namesPeople = columns.person !== undefined || columns.email !== undefined;
  return readTabNames(names).map((titles) => (namesPeople ? { ...titles, person: undefined } : titles));
}

/** Every line but the headers', a batch of one tab at a time. */
export async function* linesOf(
  source: Source,
  sheet: Timesheet | undefined,
): AsyncIterable<{ tab: number; lines: (TableRow & Verdict)[] }> {
  const titles = tabTitles(source);
  for (const [tab, { table, header }] of source.tabs.entries()) {
    const shifted = shiftCheck({ table, header });
    const judge = (row: TableRow): TableRow & Verdict => {
      const line = lineInFile(tab, row.line);
      if (row.line < header.line) sheet?.note(row);
      const skip = whyNotData(row, header, source.kind);
      if (skip) return { ...row, line, skip };
      const checked = { line, cells: row.cells, fault: row.fault ?? shifted(row.cells) };
      return Object.assign(checked, sheet?.read(checked) ?? { given: {} });
    };
    sheet?.open(titles[tab] ?? {});
    for await (const rows of table.batches())
      yield {
        tab,
        lines: rows.filter(({ line }) => !header.rows.some((own) => own.line === line)).map(judge),
      };
  }
}
