import type { Content, ContentTable, PageOrientation, Size, TableCell } from 'pdfmake/interfaces';
import { formatDay, isDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { formatScaled, toScaled } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { formatWallTime } from '@shared/domain/time';
import { refusal, type Refusal } from '../../core/refusals';
import { gridOf, type Cell, type Grid, type Sheet, type SheetColumn } from '../sheet';
import { CONTENT_WIDTH } from './look';
import { pdfText } from './text';

/** So many rows take about five seconds and 400 MB. */
export const MAX_PDF_ROWS = 10_000;
const TEXT_WIDTH = 26;
const PADDING = 8;
/** A row with more text than this may be taller than a page, and so must be free to split. */
const MAX_UNSPLIT_LENGTH = 500;

/** In points. Text columns share what these leave. */
const WIDTHS = { code: 54, day: 46, dateTime: 70, integer: 32, decimal: 48, money: 54, duration: 46 };

const tooLongForPdf = (): Refusal =>
  refusal(
    413,
    'TOO_LARGE',
    `O PDF comporta até ${formatScaled(MAX_PDF_ROWS, 0)} linhas por tabela. Escolha um período menor ou exporte para Excel.`,
  );

function formatCell(cell: Cell, { kind, print }: Grid['columns'][number]): string {
  if (cell === null) return '';
  if (typeof cell === 'string') {
    if (kind === 'text' || !isDay(cell.slice(0, 10))) return cell;
    return kind === 'day' ? formatDay(cell) : formatWallTime(cell, 'minutes');
  }
  if (print) return print(cell);
  if (kind === 'duration') return formatDuration(cell);
  if (kind === 'integer') return String(cell);
  return formatScaled(kind === 'money' ? cell : toScaled(cell, 2), 2);
}

/** Text columns share the room in proportion to their `width`. */
function widthsOf(columns: Grid['columns'], pageWidth: number): Size[] {
  const fixed = sumOf(columns, ({ kind }) => PADDING + (kind === 'text' ? 0 : WIDTHS[kind]));
  const shares = columns.reduce(
    (sum, { kind, width = TEXT_WIDTH }) => sum + (kind === 'text' ? width : 0),
    0,
  );
  return columns.map(({ kind, width = TEXT_WIDTH }) =>
    kind === 'text' ? ((pageWidth - fixed) * width) / shares : WIDTHS[kind],
  );
}

/** A sheet's rows and totals, with its header repeated on every page. */
export async function pdfTable<Row>(
  sheet: Omit<Sheet<Row>, 'title'>,
  orientation: PageOrientation = 'portrait',
): Promise<ContentTable> {
  const { columns, batches } = gridOf({ ...sheet, title: '' });
  const hasTotals = sheet.columns.some(({ total }) => total);
  const rows: Cell[][] = [];
  for await (const batch of batches) {
    if (rows.length + batch.length > MAX_PDF_ROWS + Number(hasTotals)) throw tooLongForPdf();
    rows.push(...batch);
  }
  const line = (cells: Cell[], isStrong: boolean): TableCell[] =>
    columns.map((column, index) => ({
      text: pdfText(formatCell(cells[index] ?? null, column)),
      alignment: ['text', 'day', 'dateTime'].includes(column.kind) ? 'left' : 'right',
      style: isStrong ? 'strongRow' : [],
    }));
  const headers = columns.map(({ header }) => header);
  const body = rows.map((cells, index) => line(cells, hasTotals && index === rows.length - 1));
  return {
    style: 'table',
    layout: 'rows',
    table: {
      headerRows: 1,
      dontBreakRows: rows.flat().every((cell) => String(cell).length <= MAX_UNSPLIT_LENGTH),
      widths: widthsOf(columns, CONTENT_WIDTH[orientation]),
      body: [line(headers, true), ...body],
    },
  };
}

/** A table under a heading, on an upright page; nothing when there are no rows. */
export async function pdfSection<Row>(
  heading: string,
  columns: SheetColumn<Row>[],
  rows: Row[],
  note?: string,
): Promise<Content> {
  if (rows.length === 0) return [];
  const { table, ...look } = await pdfTable({ columns, batches: [rows] });
  // As a header row, the heading never ends a page, and is repeated on the next.
  const title: TableCell[] = columns.map((_, index) =>
    index === 0
      ? { text: heading, style: 'heading', colSpan: columns.length, border: [false, false, false, false] }
      : '',
  );
  return [
    {
      ...look,
      marginTop: 12,
      table: {
        ...table,
        headerRows: 2,
        keepWithHeaderRows: table.dontBreakRows ? 1 : 0,
        body: [title, ...table.body],
      },
    },
    note ? { text: note, style: 'note', marginTop: 4 } : [],
  ];
}
