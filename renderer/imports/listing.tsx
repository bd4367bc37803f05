import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { formatCount } from '@shared/domain/counts';
import type { ReactNode } from 'react';
import classes from './imports.module.css';

interface ListingProps<Row> {
  title: string;
  columns: Column<Row>[];
  rows: Row[] | undefined;
  /** Where `rows` are only some of them. */
  total?: number;
  actions?: ReactNode;
  /** A question about the rows, shown above them. */
  children?: ReactNode;
}

type Place = { sheet?: string; line: number };

/** Where each row is in the file. */
export const placeColumns = (rows: Place[] = []): Column<Place>[] => [
  ...(rows[0]?.sheet ? [{ header: 'Aba', width: 130, cell: (row: Place) => row.sheet }] : []),
  { header: 'Linha', width: 80, kind: 'figures', cell: (row) => row.line },
];

/** One of the review's lists. An empty one takes no room. */
export function Listing<Row extends object>({
  title,
  columns,
  rows = [],
  total = rows.length,
  actions,
  children,
}: ListingProps<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Section title={title} count={total} actions={actions}>
      {children}
      <div className={classes.scroller} role="group" aria-label={`Lista: ${title}`} tabIndex={0}>
        <DataTable label={title} columns={columns} rows={rows} />
      </div>
      {total > rows.length && <p className={classes.rest}>E mais {formatCount(total - rows.length)}.</p>}
    </Section>
  );
}
