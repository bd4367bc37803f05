import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import { Fragment, type MouseEvent, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { RecordScreen } from '../../routing/screen';
import { usePasses } from '../../stores/access';
import { orBlank } from '../badges';
import { useFirstScreenful } from '../use-first-screenful';
import classes from './table.module.css';
import type { Sorting } from './use-list';

export interface Column<Row> {
  header: string;
  /** Drawn in place of the header's text. */
  heading?: ReactNode;
  cell: (row: Row) => ReactNode;
  /** A quieter second line, for a list with too many columns. */
  detail?: (row: Row) => ReactNode;
  /** The endpoint's sort key. */
  sort?: string;
  /** Pixels, or a percentage. Columns without one share the rest. */
  width?: number | `${number}%`;
  /** Fills the column to its edge and breaks between words, in a list with too many columns. */
  wraps?: boolean;
  /** `main` names the row and holds its link (the first column, by default); `number` is right-aligned. */
  kind?: 'main' | 'number' | 'figures' | 'wrap' | 'actions' | 'select';
}

export interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** The screen that a row opens, for those who may see it. */
  show?: RecordScreen;
  /** In place of `show`, for rows that are not records: the path that one opens, if any. */
  linkTo?: (row: Row) => string | undefined;
  /** The last line's figures, by column header. */
  totals?: Record<string, ReactNode>;
  /** Highlights a row; say why in one of its cells too. */
  tone?: (row: Row) => 'warning' | 'negative' | 'selected' | undefined;
  /** What a row says under itself, across the table. */
  below?: (row: Row) => ReactNode;
  sorting?: Sorting;
  onSort?: (key: string) => void;
}

/** A row, and its share of the bars above and below the table. */
const PIXELS_PER_ROW = 60;
const FLEXIBLE_COLUMN_MIN_WIDTH = 120;
const PERCENT_COLUMN_MIN_WIDTH = 108;

function leastWidth({ width }: Pick<Column<unknown>, 'width'>): number {
  if (width === undefined) return FLEXIBLE_COLUMN_MIN_WIDTH;
  return typeof width === 'number' ? width : PERCENT_COLUMN_MIN_WIDTH;
}

function Header<Row>({
  column,
  sorting,
  onSort,
}: { column: Column<Row> } & Pick<DataTableProps<Row>, 'sorting' | 'onSort'>): ReactNode {
  const { header, sort, width, kind } = column;
  const active = sort !== undefined && sorting?.key === sort;
  const Arrow = sorting?.descending ? IconArrowDown : IconArrowUp;
  const direction = sorting?.descending ? 'descending' : 'ascending';
  return (
    <th scope="col" style={{ width }} data-kind={kind} aria-sort={active ? direction : undefined}>
      {sort && onSort ? (
        <button type="button" onClick={() => onSort(sort)}>
          {header}
          {active && <Arrow size={13} />}
        </button>
      ) : (
        (column.heading ?? <span>{header}</span>)
      )}
    </th>
  );
}

/** Text that the column cuts short can be read by resting the pointer on it. */
function revealCutText({ target }: MouseEvent): void {
  const cell = (target as Element).closest('td');
  const isCut = (part: Element): boolean => part.scrollWidth > part.clientWidth;
  if (cell) cell.title = [cell, ...cell.children].some(isCut) ? cell.innerText : '';
}

export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, show, linkTo, totals, tone, below, sorting, onSort } = props;
  const navigate = useNavigate();
  const shown = useFirstScreenful(rows, PIXELS_PER_ROW);
  const opens = usePasses(show);
  const main = columns.find(({ kind }) => kind === 'main') ?? columns[0];
  const minWidth = columns.reduce((sum, column) => sum + leastWidth(column), 0);

  function follow(event: MouseEvent, to: string): void {
    const onControl = (event.target as Element).closest('a, button, input, label, [data-kind=select]');
    if (!onControl && getSelection()?.isCollapsed !== false) void navigate(to);
  }

  return (
    <table className={classes.table} style={{ minWidth }} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <Header key={column.header} column={column} sorting={sorting} onSort={onSort} />
          ))}
        </tr>
      </thead>
      <tbody onMouseOver={revealCutText}>
        {shown.map((row, position) => {
          const { id } = row as { id?: number };
          const to = opens && id !== undefined ? show?.to({ id }) : linkTo?.(row);
          const note = below?.(row);
          return (
            <Fragment key={id ?? position}>
              <tr
                data-id={id}
                data-link={to && ''}
                data-tone={tone?.(row)}
                onClick={to ? (event) => follow(event, to) : undefined}
              >
                {columns.map((column) => {
                  const content = column.kind === 'actions' ? column.cell(row) : orBlank(column.cell(row));
                  return (
                    <td
                      key={column.header}
                      data-kind={column.kind}
                      data-main={column === main || undefined}
                      data-wraps={column.wraps}
                    >
                      {column === main && to ? <Link to={to}>{content}</Link> : content}
                      {column.detail && <small>{column.detail(row)}</small>}
                    </td>
                  );
                })}
              </tr>
              {note && (
                <tr data-below data-tone={tone?.(row)}>
                  <td colSpan={columns.length}>{note}</td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
      {totals && (
        <tfoot>
          <tr>
            {columns.map(({ header, kind }, position) => (
              <td key={header} data-kind={kind}>
                {totals[header] ?? (position === (columns[0]?.kind === 'select' ? 1 : 0) && 'Total')}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
