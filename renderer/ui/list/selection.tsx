import { useRef, useState, type ReactNode } from 'react';
import type { Column } from './data-table';
import classes from './list.module.css';

type Key = number | string;

export interface Selection<Row> {
  /** Only rows that are on screen, so that nothing is changed unseen. */
  rows: Row[];
  has: (row: Row) => boolean;
  /** With `extend`, also the rows between these and the last one chosen. */
  set: (rows: Row[], selected: boolean, extend?: boolean) => void;
  clear: () => void;
}

/** `all` is in the order shown. */
export function useSelection<Row>(all: Row[], keyOf: (row: Row) => Key): Selection<Row> {
  const [keys, setKeys] = useState<ReadonlySet<Key>>(new Set());
  const anchor = useRef<Key>(undefined);
  const has = (row: Row): boolean => keys.has(keyOf(row));

  function set(rows: Row[], selected: boolean, extend = false): void {
    const [order, chosen] = [all.map(keyOf), rows.map(keyOf)];
    const ends = [anchor.current, ...chosen].map((key) => order.indexOf(key ?? '')).filter((at) => at >= 0);
    const reached = new Set(extend ? order.slice(Math.min(...ends), Math.max(...ends) + 1) : chosen);
    anchor.current = chosen[0];
    setKeys(new Set(order.filter((key) => (reached.has(key) ? selected : keys.has(key)))));
  }

  return { rows: all.filter(has), has, set, clear: () => setKeys(new Set()) };
}

/** Selects one row or several at once. A click with Shift selects a range. */
export function SelectBox<Row>({
  label,
  rows,
  selection,
}: {
  label: string;
  rows: Row[];
  selection: Selection<Row>;
}): ReactNode {
  const count = rows.filter(selection.has).length;
  const isAll = count > 0 && count === rows.length;
  return (
    <input
      type="checkbox"
      className={classes.select}
      aria-label={label}
      checked={isAll}
      ref={(box) => {
        if (box) box.indeterminate = count > 0 && !isAll;
      }}
      onChange={({ nativeEvent }) => selection.set(rows, !isAll, (nativeEvent as MouseEvent).shiftKey)}
    />
  );
}

/** A list's first column, whose heading selects the whole page. */
export const selectColumn = <Row,>(
  rows: Row[],
  selection: Selection<Row>,
  nameOf: (row: Row) => string,
): Column<Row> => ({
  header: 'Selecionar',
  heading: <SelectBox label="Selecionar a página" rows={rows} selection={selection} />,
  kind: 'select',
  width: 40,
  cell: (row) => <SelectBox label={`Selecionar ${nameOf(row)}`} rows={[row]} selection={selection} />,
});
