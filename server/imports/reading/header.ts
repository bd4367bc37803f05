// Tells the header and the data from the titles, totals and repeated headers around them.
import { missingColumns, type ImportKind } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { nameKey, proposeColumns } from './column-names';
import { namesBreak, roleOf } from './punch-columns';
import { filledCount, isFilled, type TableRow } from './table';

const DATA_CELL = /^\s*\d[\d./:-]{5}|\w@\w/;
const TOTAL = /^(sub-?|grand )?(total|totais|totals|soma)\b/;
const BARE_TOTAL =
  /^\S+( (geral|total)| d[aeo]s? (clientes|contatos|contratos|registros|linhas)| a (pagar|receber)| em aberto)?[\s:]*\d*$/;
const AMOUNT = /^(R?\$)?[\d\s.,:%h-]{1,13}(min)?$/;

const holdsData = ({ cells }: TableRow): boolean => cells.some((cell) => DATA_CELL.test(cell));

/** `line` is that of its last row. */
export interface Header extends TableRow {
  /** As the file has them: one, two, or none. */
  rows: TableRow[];
}

/** A timesheet's titles have known names too, so a row that has every needed column counts for more. */
function nameCount(row: TableRow, kind: ImportKind): number {
  if (holdsData(row)) return 0;
  const columns = proposeColumns(row.cells, kind);
  const isWhole = kind === 'hours' && missingColumns(kind, columns).length === 0;
  return Object.keys(columns).length + (isWhole ? 10 : 0);
}

/** "Manhã" or "Almoço" merged over "Entrada" and "Saída", beside a "Data" that is merged over both rows. */
function stacked(upper: TableRow, lower: TableRow): Header {
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    const [own = '', name = ''] = [upper.cells[index], lower.cells[index]];
    const group = isFilled(own) ? own : (upper.cells[index - 1] ?? '');
    if (!isFilled(name)) return own;
    return namesBreak(nameKey(group)) && roleOf(nameKey(name)) ? `${group} ${name}` : name;
  });
  return { line: lower.line, cells, rows: [upper, lower] };
}

function candidates(head: TableRow[], kind: ImportKind): Header[] {
  const pairs = head.flatMap((upper, index) => {
    const lower = head[index + 1];
    const isPair = kind === 'hours' && lower?.line === upper.line + 1 && !holdsData(upper);
    return isPair && lower.cells.filter((cell) => roleOf(nameKey(cell))).length > 1
      ? [stacked(upper, lower)]
      : [];
  });
  return [...head.map((row) => ({ ...row, rows: [row] })), ...pairs];
}

export const bestNameCount = (head: TableRow[], kind: ImportKind): number =>
  Math.max(0, ...candidates(head, kind).map((row) => nameCount(row, kind)));

/** A file that starts straight with data gets numbered columns, so that its first row is not lost. */
export function findHeader(head: TableRow[], kind: ImportKind): Header {
  const most = bestNameCount(head, kind);
  const widest = Math.max(...head.map(filledCount));
  const isWide = (row: TableRow): boolean => filledCount(row) * 2 > widest;
  const rows = candidates(head, kind);
  const byNames = most > 1 || widest === 1 ? rows.find((row) => nameCount(row, kind) === most) : undefined;
  const row = byNames ?? rows.find(isWide);
  if (row && !holdsData(row)) return row;
  const length = Math.max(...head.map(({ cells }) => cells.length));
  return { line: 0, cells: Array.from({ length }, (_, index) => `Coluna ${index + 1}`), rows: [] };
}

/** A label and nothing but amounts. "Total Energia" may be a client, though never a row of hours without a date. */
function isTotal({ cells }: TableRow, kind: ImportKind): boolean {
  const label = fold(cells.find(isFilled) ?? '').trim();
  if (!TOTAL.test(label) || (kind !== 'hours' && !BARE_TOTAL.test(label))) return false;
  const amounts = cells.filter(isFilled).slice(1);
  return amounts.every((cell) => AMOUNT.test(cell.trim()) && !/\d[.-]\d\d?[.-]\d/.test(cell));
}

export function whyNotData(row: TableRow, header: Header, kind: ImportKind): string | undefined {
  if (row.line < header.line) return 'Título, acima do cabeçalho';
  const repeats = ({ cells }: TableRow): boolean =>
    cells.every((cell, index) => cell === (row.cells[index] ?? ''));
  if (header.rows.some(repeats)) return 'Cabeçalho repetido';
  if (!row.cells.some((cell) => /[\p{L}\d#]/u.test(cell))) return 'Linha só de traços';
  return isTotal(row, kind) ? 'Linha de totais' : undefined;
}
