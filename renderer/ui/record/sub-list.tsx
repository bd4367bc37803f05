import type { Endpoint } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { CallInput, LooseInput } from '@shared/api/core/request';
import { useState, type ReactNode } from 'react';
import { useLooseQuery } from '../../stores/queries';
import { DataTable, type DataTableProps } from '../list/data-table';
import { Pager } from '../list/pager';
import type { RowOf } from '../list/use-list';
import { NO_RESULTS, Pending } from '../states';
import { Section, SectionBox, SectionNote } from './section';
import { useIsIndexed } from './section-index';

interface SubListProps<E extends Endpoint> extends Pick<
  DataTableProps<RowOf<E>>,
  'columns' | 'show' | 'tone'
> {
  title: string;
  endpoint: E;
  input: CallInput<E>;
  empty?: string;
  actions?: ReactNode;
  /** Without the section's heading, as in a dialog that has its own. */
  bare?: boolean;
}

const PER_PAGE = 10;
const PER_PAGE_AMONG_MANY = 5;

/** A short paged table of related records. */
export function SubList<E extends Endpoint>(props: SubListProps<E>): ReactNode {
  const { title, endpoint, input, empty = NO_RESULTS, actions, bare, ...table } = props;
  const isAmongMany = useIsIndexed();
  const perPage = isAmongMany ? PER_PAGE_AMONG_MANY : PER_PAGE;
  const [page, setPage] = useState(1);
  const { params, query: filters }: LooseInput = input;
  const query = useLooseQuery<Page<RowOf<E> & object>>(
    endpoint,
    { params, query: { perPage, ...(filters as object), page } },
    { keepPrevious: true },
  );
  const { data: rows, total, lastPage = 1 } = query.data ?? {};
  if (rows && !query.loading && page > Math.max(1, lastPage)) setPage(Math.max(1, lastPage));

  const content = (
    <>
      {!rows && <Pending query={query} lines={2} />}
      {rows?.length === 0 && <SectionNote>{empty}</SectionNote>}
      {rows && rows.length > 0 && <DataTable<RowOf<E> & object> label={title} rows={rows} {...table} />}
      {lastPage > 1 && <Pager total={total} page={page} lastPage={lastPage} setPage={setPage} />}
    </>
  );
  if (bare) return <SectionBox>{content}</SectionBox>;
  return (
    <Section
      title={title}
      count={total}
      actions={actions}
      folded={isAmongMany && rows?.length === 0 ? empty : undefined}
    >
      {content}
    </Section>
  );
}
