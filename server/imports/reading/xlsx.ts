import { setImmediate } from 'node:timers/promises';
import { streamXlsxRows, type CellValue } from 'hucre/xlsx';
import { formatDuration } from '@shared/domain/duration';
import type { ImportKind } from '@shared/domain/import-fields';
import { sumOf } from '@shared/domain/rows';
import { DAY, toIso } from '@shared/domain/time';
import { nameKey } from './column-names';
import { bestNameCount, findHeader } from './header';
import { HEAD_ROWS, isFilled, quoted, unreadable, type Table, type TableRow } from './table';
import { damaged, surveyWorkbook, tooLarge } from './workbook';

const BATCH_CHARACTERS = 128 * 1024;
const MAX_KEPT_BYTES = 100 * 1024 * 1024;
const MAX_SHEETS_TRIED = 100;
/** Excel keeps a time or a duration as a date in the first years of its calendar. */
const FIRST_REAL_DATE = Date.UTC(1910, 0) / 1000;

function cellText(value: CellValue, from1904: boolean): string {
  if (!(value instanceof Date)) return String(value ?? '');
  const instant = Math.round(value.getTime() / 1000);
  if (!(Math.abs(instant) < Date.UTC(9999, 0) / 1000)) return '#NUM!';
  if (instant >= FIRST_REAL_DATE)
    return toIso(instant)
      .replace(/T00:00:00Z|Z/, '')
      .replace('T', ' ');
  const seconds = instant - (from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 31)) / 1000;
  // Excel counts a 29 February 1900 that never was.
  return formatDuration(!from1904 && seconds >= 60 * DAY ? seconds + DAY : seconds);
}

async function* sheetRows(
  bytes: Uint8Array,
  sheet: string,
  from1904: boolean,
  maxRows?: number,
): AsyncIterable<TableRow> {
  try {
    for await (const { index, values } of streamXlsxRows(bytes, { sheet, maxRows })) {
      const cells = values.map((value) => cellText(value, from1904));
      cells.length = cells.findLastIndex(isFilled) + 1;
      if (cells.length > 0) yield { line: index + 1, cells };
    }
  } catch {
    throw damaged();
  }
}

interface Workbook {
  bytes: Uint8Array;
  sheets: string[];
  from1904: boolean;
  /** Each tab's first rows, and the whole of those that were opened. */
  heads: Map<string, TableRow[]>;
  tables: Map<string, Table>;
  /** The size of all those tables. */
  kept: number;
}

async function headOf({ bytes, from1904, heads }: Workbook, sheet: string): Promise<TableRow[]> {
  const known = heads.get(sheet);
  if (known) return known;
  const head: TableRow[] = [];
  for await (const row of sheetRows(bytes, sheet, from1904, HEAD_ROWS)) head.push(row);
  heads.set(sheet, head);
  return head;
}

/**
 * The first tab with the most known column names, since a summary or a cover often comes before the data. Hours are
 * often kept in a tab for each person or month, so the tabs with the same header follow it.
 */
async function likeliestSheets(workbook: Workbook, kind: ImportKind): Promise<string[]> {
  if (workbook.sheets.length === 1) return workbook.sheets;
  const tabs = [];
  for (const sheet of workbook.sheets.slice(0, MAX_SHEETS_TRIED)) {
    const head = await headOf(workbook, sheet);
    const header = head.length === 0 ? '' : findHeader(head, kind).cells.map(nameKey).join();
    tabs.push({ sheet, header, score: head.length === 0 ? -1 : bestNameCount(head, kind) });
  }
  const [best, ...others] = tabs.toSorted((a, b) => b.score - a.score);
  const alike = others.filter(
    ({ header, score }) => kind === 'hours' && score > 0 && header === best?.header,
  );
  return [best?.sheet ?? '', ...alike.map(({ sheet }) => sheet)];
}

/** The sheet reader does not wait for a slow consumer, so rows are drained at once and kept as compact JSON. */
async function pack(rows: AsyncIterable<TableRow>, keptBefore: number): Promise<Buffer[]> {
  const packed: Buffer[] = [];
  let [batch, kept] = ['', keptBefore];
  for await (const row of rows) {
    if (row.cells.reduce((size, cell) => size + cell.length, kept) > MAX_KEPT_BYTES) throw tooLarge();
    batch += `,${JSON.stringify(row)}`;
    if (batch.length < BATCH_CHARACTERS) continue;
    packed.push(Buffer.from(batch));
    [batch, kept] = ['', kept + batch.length];
  }
  return [...packed, Buffer.from(batch)];
}

const unpack = (batch: Buffer | undefined): TableRow[] =>
  JSON.parse(`[${batch?.toString('utf8', 1) ?? ''}]`) as TableRow[];

async function tableOf(workbook: Workbook, sheet: string): Promise<Table> {
  const { bytes, sheets, from1904, tables } = workbook;
  const known = tables.get(sheet);
  if (known) return known;
  const packed = await pack(sheetRows(bytes, sheet, from1904), workbook.kept);
  workbook.kept += sumOf(packed, (batch) => batch.length);
  async function* batches(): AsyncIterable<TableRow[]> {
    for (const batch of packed) {
      yield unpack(batch);
      await setImmediate();
    }
  }
  const table = { sheets, sheet, from1904, head: unpack(packed[0]).slice(0, HEAD_ROWS), batches };
  tables.set(sheet, table);
  return table;
}

// Unpacking is most of the work, and an import goes over the same bytes several times.
const opened = new WeakMap<Uint8Array, Workbook>();

export async function openXlsx(bytes: Uint8Array, kind: ImportKind, asked?: string): Promise<Table[]> {
  const workbook = opened.get(bytes) ?? {
    ...(await surveyWorkbook(bytes)),
    bytes,
    heads: new Map(),
    tables: new Map(),
    kept: 0,
  };
  opened.set(bytes, workbook);
  const { sheets } = workbook;
  if (asked !== undefined && !sheets.includes(asked))
    throw unreadable(`A planilha não tem a aba ${quoted(asked)}. Abas: ${sheets.join(', ')}.`);
  const tables = [];
  for (const sheet of asked === undefined ? await likeliestSheets(workbook, kind) : [asked])
    tables.push(await tableOf(workbook, sheet));
  return tables;
}
