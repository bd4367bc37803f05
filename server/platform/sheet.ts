// A table of rows and typed columns, as every export format and PDF reads it.

/** A `code` is for another program to read, so CSV writes it unguarded. It must be validated to be no formula. */
type TextKind = 'text' | 'code' | 'day' | 'dateTime';
/** `duration` is in seconds and `money` in cents. A balance that may be negative needs `decimal`: Excel shows no negative time. */
type NumberKind = 'integer' | 'decimal' | 'money' | 'duration';

export type CellKind = TextKind | NumberKind;
export type Cell = string | number | null;

interface Heading {
  header: string;
  width?: number;
  /** How a PDF writes the column's numbers, in place of their kind's usual form. */
  print?: (value: number) => string;
}

export type SheetColumn<Row> = Heading &
  (
    | { kind?: TextKind; value: (row: Row) => string | null | undefined; total?: undefined }
    | { kind: NumberKind; value: (row: Row) => number | null | undefined; total?: boolean }
  );

export interface Sheet<Row> {
  /** The tab's name, and in lower case the file's. */
  title: string;
  /** Printed under a PDF's title: the period, say. */
  subtitle?: string;
  columns: SheetColumn<Row>[];
  batches: AsyncIterable<Row[]> | Iterable<Row[]>;
}

/** A sheet reduced to what a file format needs. */
export interface Grid {
  title: string;
  columns: (Heading & { kind: CellKind })[];
  batches: AsyncIterable<Cell[][]>;
}

async function* cellBatches<Row>({ columns, batches }: Sheet<Row>): AsyncIterable<Cell[][]> {
  const sums = columns.map(({ total }): number | null => (total ? 0 : null));
  for await (const rows of batches) {
    const cells = rows.map((row) => columns.map(({ value }) => value(row) ?? null));
    for (const [index, sum] of sums.entries()) {
      if (sum !== null) sums[index] = cells.reduce((total, row) => total + Number(row[index]), sum);
    }
    yield cells;
  }
  if (sums.some((sum) => sum !== null)) yield [[sums[0] ?? 'Total', ...sums.slice(1)]];
}

export const gridOf = <Row>(sheet: Sheet<Row>): Grid => ({
  title: sheet.title,
  columns: sheet.columns.map(({ header, kind = 'text', width, print }) => ({ header, kind, width, print })),
  batches: cellBatches(sheet),
});
