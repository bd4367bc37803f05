import { readXlsx } from 'hucre/xlsx';

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

/** The first sheet's rows as objects keyed by header. */
export async function readSheet(bytes: Uint8Array) {
  const { sheets } = await readXlsx(bytes);
  const [headers = [], ...rows] = sheets[0]?.rows ?? [];
  return rows.map((row) => Object.fromEntries(headers.map((header, index) => [header, row[index] ?? null])));
}

/** The number formats that the first sheet's cells use. */
export async function numberFormats(bytes: Uint8Array) {
  const { sheets } = await readXlsx(bytes, { readStyles: true });
  return new Set([...(sheets[0]?.cells?.values() ?? [])].map((cell) => cell.style?.numFmt));
}

/** A duration cell in seconds. The reader gives a number with a time format as a date; text would fail here. */
export function cellSeconds(cell: unknown) {
  if (typeof cell === 'number') return Math.round(cell * 86_400);
  if (!(cell instanceof Date)) throw new TypeError(`Not a numeric cell: ${String(cell)}`);
  const days = (cell.getTime() - EXCEL_EPOCH) / 86_400_000;
  // Excel counts a 29 February 1900, so the reader dates the first 60 days one day later.
  return Math.round((days < 61 ? days - 1 : days) * 86_400);
}
