import { setImmediate } from 'node:timers/promises';
import Papa from 'papaparse';
import type { ImportKind } from '@shared/domain/import-fields';
import { READ_AS_OTHER_THAN_TEXT } from '../../platform/exports/csv';
import { bestNameCount } from './header';
import { filledCount, HEAD_ROWS, isFilled, unreadable, type Table, type TableRow } from './table';

const SEPARATORS = [';', '\t', ',', '|'];
/** Characters parsed at a time, and so the longest row. */
const WINDOW = 128 * 1024;
const MAX_BROKEN_ROWS = 200;
const BROKEN_QUOTES = 'Há aspas sem fechar ou fora do lugar';

/** Takes off what kept Excel from reading a cell as a number or formula: our apostrophe, or `="…"`. */
function unguarded(cell: string): string {
  if (cell.startsWith("'") && READ_AS_OTHER_THAN_TEXT.test(cell.slice(1))) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

/** The whole rows of a stretch of text, and how much of it they took. */
function parseWindow(
  text: string,
  delimiter: string,
  isLast: boolean,
): { rows: Omit<TableRow, 'line'>[]; used: number } {
  const rows: Omit<TableRow, 'line'>[] = [];
  let used = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const mayGoOn = !isLast && meta.cursor >= text.length;
      if (mayGoOn && used > 0) return parser.abort();
      if (errors.length === 0 && !mayGoOn) {
        rows.push({ cells: data.map(unguarded) });
        used = meta.cursor;
        return;
      }
      // A stray quote would swallow the rows below it: give up this line alone.
      const lineEnd = text.indexOf('\n', used) + 1 || text.length;
      rows.push({ cells: text.slice(used, lineEnd).trimEnd().split(delimiter), fault: BROKEN_QUOTES });
      used = lineEnd;
      parser.abort();
    },
  });
  return { rows, used: used || text.length };
}

function* windows(text: string, delimiter: string): Generator<TableRow[]> {
  let line = 0;
  for (let at = 0; at < text.length;) {
    const { rows, used } = parseWindow(text.slice(at, at + WINDOW), delimiter, at + WINDOW >= text.length);
    at += used;
    const before = line;
    line += rows.length;
    yield rows
      .map((row, index) => ({ line: before + index + 1, ...row }))
      .filter(({ cells }) => cells.some(isFilled));
  }
}

function headOf(text: string, delimiter: string): TableRow[] {
  const head: TableRow[] = [];
  for (const rows of windows(text.slice(0, WINDOW), delimiter)) {
    if (head.push(...rows.slice(0, HEAD_ROWS)) >= HEAD_ROWS) break;
  }
  return head;
}

function usualWidth(rows: TableRow[]): { width: number; count: number } {
  const groups = [...Map.groupBy(rows, ({ cells }) => cells.length)];
  const widths = groups.map(([width, { length }]) => ({ width, count: length }));
  return widths.toSorted((a, b) => b.count - a.count || b.width - a.width)[0] ?? { width: 0, count: 0 };
}

/** The separator that shows the most known column names, or else cuts the most rows alike. */
function guessSeparator(text: string, kind: ImportKind): string {
  const trials = SEPARATORS.map((separator) => {
    const head = headOf(text, separator);
    const { width, count } = usualWidth(head);
    return { separator, names: bestNameCount(head, kind), alike: width > 1 ? count : 0 };
  });
  // Under a header of one column, commas are part of the names.
  const firstLine = text.slice(0, WINDOW).trimStart().split('\n', 1)[0] ?? '';
  const best = trials.toSorted((a, b) => b.names - a.names || b.alike - a.alike)[0];
  return !best || (best.names === 1 && !firstLine.includes(best.separator) && best.separator === ',')
    ? ';'
    : best.separator;
}

export function openCsv(decoded: string, kind: ImportKind): Table {
  const lines = decoded.replaceAll(/\r\n?/g, '\n');
  const [hint = '', declared] = /^"?sep=([;,|\t])"?[;,\t]*(?=\n)/i.exec(lines.slice(0, 200)) ?? [];
  const text = lines.slice(hint.length);
  const separator = declared ?? guessSeparator(text, kind);
  const head = headOf(text, separator);
  const { width } = usualWidth(head.filter((row) => filledCount(row) > 1));

  async function* batches(): AsyncIterable<TableRow[]> {
    let broken = 0;
    let previous: TableRow | undefined;
    for (const rows of windows(text, separator)) {
      const last = rows.at(-1);
      if (last?.fault && ++broken > MAX_BROKEN_ROWS)
        throw unreadable(`${BROKEN_QUOTES} em muitas linhas, como a ${last.line}. Salve a planilha de novo.`);
      const before = rows.at(-2) ?? previous;
      const isCut = last && before?.cells.length === width && last.cells.length < width;
      if (isCut && text.endsWith(`${separator}${last.cells.at(-1)}`))
        last.fault ??= 'A linha está incompleta: o arquivo parece cortado';
      previous = last;
      yield rows;
      await setImmediate();
    }
  }
  return { sheets: [], sheet: null, from1904: false, head, batches };
}
