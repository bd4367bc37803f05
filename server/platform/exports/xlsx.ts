import { writeXlsxStream } from 'hucre/xlsx';
import { isDay } from '@shared/domain/calendar';
import { DAY } from '@shared/domain/time';
import type { Cell, CellKind, Grid } from '../sheet';

const EXCEL_DAYS_BEFORE_1970 = 25_569;
const MAX_TITLE_LENGTH = 31;

const LAYOUT: Record<CellKind, { numFmt: string; width: number }> = {
  text: { numFmt: '@', width: 26 },
  code: { numFmt: '@', width: 12 },
  day: { numFmt: 'dd/mm/yyyy', width: 12 },
  dateTime: { numFmt: 'dd/mm/yyyy hh:mm:ss', width: 20 },
  integer: { numFmt: '0', width: 10 },
  decimal: { numFmt: '#,##0.00', width: 12 },
  money: { numFmt: '#,##0.00', width: 14 },
  duration: { numFmt: '[h]:mm:ss', width: 12 },
};

/** Excel reads `_x000D_` as one character, and XML has no U+FFFE or U+FFFF. The library escapes only control characters. */
const escaped = (text: string): string =>
  text.replaceAll(
    /_(?=x[\dA-Fa-f]{4})|[\uFFFE\uFFFF]/g,
    (found) => `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** Excel counts dates and durations in days, and has no time zones: a wall time goes in as it reads. */
function toExcel(cell: Cell, kind: CellKind): Cell {
  if (typeof cell === 'number') return cell / (kind === 'duration' ? DAY : kind === 'money' ? 100 : 1);
  if (cell === null) return null;
  if (kind === 'text' || kind === 'code' || !isDay(cell.slice(0, 10))) return escaped(cell);
  const utc = Date.parse(kind === 'day' ? cell.slice(0, 10) : `${cell.replace(' ', 'T')}Z`);
  return utc / 1000 / DAY + EXCEL_DAYS_BEFORE_1970;
}

async function* excelRows({ columns, batches }: Grid): AsyncIterable<Cell[]> {
  for await (const rows of batches) {
    for (const row of rows) yield columns.map(({ kind }, index) => toExcel(row[index] ?? null, kind));
  }
}

export function xlsxBytes(grid: Grid): AsyncIterable<Uint8Array> {
  return writeXlsxStream(excelRows(grid), {
    name: grid.title.slice(0, MAX_TITLE_LENGTH),
    freezePane: { rows: 1 },
    columns: grid.columns.map(({ header, kind, width }) => ({
      header,
      numFmt: LAYOUT[kind].numFmt,
      width: Math.max(width ?? LAYOUT[kind].width, header.length + 2),
    })),
  });
}
