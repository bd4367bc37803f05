// Tells the header and the data from the titles, totals and repeated headers around them.
import type { ImportKind } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { proposeColumns } from './column-names';
import { filledCount, isFilled, type TableRow } from './table';

const DATA_CELL = /^\s*\d[\d./:-]{5}|\w@\w/;
const TOTAL = /^(sub-?|grand )?(total|totais|totals|soma)\b/;
const BARE_TOTAL = /^\S+( (geral|total)| d[aeo]s? (clientes|contatos|registros|linhas))?[\s:]*\d*$/;
const AMOUNT = /^(R?\$)?[\d\s.,:%h-]{1,13}(min)?$/;

const holdsData = ({ cells }: TableRow): boolean => cells.some((cell) => DATA_CELL.test(cell));

const nameCount = (row: TableRow, kind: ImportKind): number =>
  holdsData(row) ? 0 : Object.keys(proposeColumns(row.cells, kind)).length;

export const bestNameCount = (head: TableRow[], kind: ImportKind): number =>
  Math.max(0, ...head.map((row) => nameCount(row, kind)));

/** A file that starts straight with data gets numbered columns, so that its first row is not lost. */
export function findHeader(head: TableRow[], kind: ImportKind): TableRow {
  const most = bestNameCount(head, kind);
  const widest = Math.max(...head.map(filledCount));
  const isWide = (row: TableRow): boolean => filledCount(row) * 2 > widest;
  const byNames = most > 1 || widest === 1 ? head.find((row) => nameCount(row, kind) === most) : undefined;
  const row = byNames ?? head.find(isWide) ?? { line: 0, cells: [] };
  if (!holdsData(row)) return row;
  const length = Math.max(...head.map(({ cells }) => cells.length));
  return { line: 0, cells: Array.from({ length }, (_, index) => `Coluna ${index + 1}`) };
}

/** A label and nothing but amounts. "Total Energia" may be a client, though never a row of hours without a date. */
function isTotal({ cells }: TableRow, kind: ImportKind): boolean {
  const label = fold(cells.find(isFilled) ?? '').trim();
  if (!TOTAL.test(label) || (kind !== 'hours' && !BARE_TOTAL.test(label))) return false;
  const amounts = cells.filter(isFilled).slice(1);
  return amounts.every((cell) => AMOUNT.test(cell.trim()) && !/\d[.-]\d\d?[.-]\d/.test(cell));
}

export function isDataRow(row: TableRow, header: TableRow, kind: ImportKind): boolean {
  const repeatsHeader = header.cells.every((cell, index) => cell === (row.cells[index] ?? ''));
  const isRule = !row.cells.some((cell) => /[\p{L}\d#]/u.test(cell));
  return row.line > header.line && !repeatsHeader && !isRule && !isTotal(row, kind);
}
