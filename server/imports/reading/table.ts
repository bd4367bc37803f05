// What CSV and XLSX have in common: rows of text.
import type { ImportField } from '@shared/domain/import-fields';
import { invalid, type InvalidInput } from '../../core/refusals';

export interface TableRow {
  line: number;
  cells: string[];
  /** Why the cells cannot be trusted to be in their columns. */
  fault?: string;
}

export interface Table {
  sheets: string[];
  sheet: string | null;
  /** The workbook counts its days from 1904. */
  from1904: boolean;
  /** The first rows, among which is the header. */
  head: TableRow[];
  /** Every row that is not empty, from the top, giving way to other work between batches. */
  batches: () => AsyncIterable<TableRow[]>;
}

export const HEAD_ROWS = 50;

export const unreadable = (message: string): InvalidInput => invalid('file', message);

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** Undefined where the file has no such column, and null where the cell is empty. */
export type Values = Partial<Record<ImportField, string | null>>;

/** A cell's text, or null if it has none: `-` and `--:--` are empty too. */
export function cellValue(cell = ''): string | null {
  if (cell === '') return null;
  const text = cell.replaceAll(/[\0\u200B\uFEFF]/g, '').trim();
  return /^[-–—_: ]*$/.test(text) ? null : text.normalize();
}

export const filledCount = ({ cells }: TableRow): number => cells.filter(isFilled).length;

/** A fault of one row: the others are still read. Not an `Error`, as a stack for each of 100,000 rows is slow. */
export class RowFault {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** A cell as a message quotes it. */
export const quoted = (cell: string): string => `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"`;
