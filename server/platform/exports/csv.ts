// CSV as Excel in Brazil opens it: a UTF-8 mark, semicolons and decimal commas.
import { formatDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { formatWallTime } from '@shared/domain/time';
import type { Cell, CellKind, Grid } from '../sheet';

// Excel would run the first as a formula, and round or strip the others as numbers.
export const READ_AS_OTHER_THAN_TEXT = /^[=+\-@\t\r]|^\d+E\d+$|^0\d+$|^\d{12,}$/i;

const STARTS_WITH_DAY = /^\d{4}-\d\d-\d\d/;

// Papa Parse's writer took a fifth of an export's time, asking this of every date and number too.
const quoted = (text: string): string =>
  /[";\r\n\uFEFF]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

function formatNumber(value: number, kind: CellKind): string {
  if (kind === 'duration') return formatDuration(value);
  if (kind === 'integer') return String(value);
  return (kind === 'money' ? value / 100 : value).toFixed(2).replace('.', ',');
}

function formatCell(cell: Cell, kind: CellKind): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return formatNumber(cell, kind);
  if (kind === 'code') return quoted(cell);
  if (kind !== 'text' && STARTS_WITH_DAY.test(cell))
    return kind === 'day' ? formatDay(cell) : formatWallTime(cell);
  return quoted(READ_AS_OTHER_THAN_TEXT.test(cell) ? `'${cell}` : cell);
}

const line = (cells: string[]): string => `${cells.join(';')}\r\n`;

export async function* csvBytes({ columns, batches }: Grid): AsyncIterable<string> {
  yield `\uFEFF${line(columns.map(({ header }) => quoted(header)))}`;
  for await (const rows of batches) {
    yield rows
      .map((row) => line(columns.map(({ kind }, index) => formatCell(row[index] ?? null, kind))))
      .join('');
  }
}
