// CSV as Excel in Brazil opens it: a UTF-8 mark, semicolons and decimal commas.
import Papa from 'papaparse';
import { formatDay, isDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { formatWallTime } from '@shared/domain/time';
import type { Cell, CellKind, Grid } from './sheet';

// Excel would run the first as a formula, and round or strip the others as numbers.
export const READ_AS_OTHER_THAN_TEXT = /^[=+\-@\t\r]|^\d+E\d+$|^0\d+$|^\d{12,}$/i;

function formatNumber(value: number, kind: CellKind): string {
  if (kind === 'duration') return formatDuration(value);
  if (kind === 'integer') return String(value);
  return (kind === 'money' ? value / 100 : value).toFixed(2).replace('.', ',');
}

function formatCell(cell: Cell, kind: CellKind): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return formatNumber(cell, kind);
  if (kind !== 'text' && isDay(cell.slice(0, 10)))
    return kind === 'day' ? formatDay(cell) : formatWallTime(cell);
  return READ_AS_OTHER_THAN_TEXT.test(cell) ? `'${cell}` : cell;
}

const lines = (rows: string[][]): string => `${Papa.unparse(rows, { delimiter: ';' })}\r\n`;

export async function* csvBytes({ columns, batches }: Grid): AsyncIterable<string> {
  yield `\uFEFF${lines([columns.map(({ header }) => header)])}`;
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    yield lines(rows.map((row) => columns.map(({ kind }, index) => formatCell(row[index] ?? null, kind))));
  }
}
