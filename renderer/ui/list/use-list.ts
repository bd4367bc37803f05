import type { Endpoint, QueryInput, Reply } from '@shared/api/core/endpoint';
import { defaultPeriod, type DayRange } from '@shared/domain/calendar';
import { useEffect } from 'react';
import { useScreen } from '../../routing/screen';
import { useToday } from '../../stores/clock';
import { useLooseQuery, type QueryState } from '../../stores/queries';
import { useKeptForVisit, useRemembered } from '../../stores/remembered';
import type { FieldProps } from '../form/use-form';
import { useLinkedView } from './list-link';

export type RowOf<E extends Endpoint> = Reply<E> extends { data: (infer Row)[] } ? Row : never;

type Filters = Record<string, unknown>;
type FilterName<E extends Endpoint> = keyof NonNullable<QueryInput<E>> & string;

export interface Sorting {
  key: string;
  descending: boolean;
}

interface ListOptions<E extends Endpoint> {
  /** The first order, as `name:asc`; or as `name|asc` where the specification spells it so. */
  sort: string;
  /** The filters' first values. */
  filters?: Partial<Record<FilterName<E>, unknown>>;
  /** Gives the list a period, and turns it into the query's fields. It gets null when the period is lifted. */
  period?: (bounds: { start: string; end: string } | null) => QueryInput<E>;
  /** The period that it opens on, in place of the usual month; null for none. */
  firstRange?: DayRange | null;
  /** Where the specification sends filters as `table.field`. */
  table?: string;
  /** Where the filters are not fields of the query: turns them into some. Name them in `useList`'s `Extra`. */
  encode?: (filters: Filters) => QueryInput<E>;
  /** Sent with every request. */
  query?: QueryInput<E>;
  refreshMs?: number;
}

export interface Period {
  range: DayRange | null;
  /** Whether the user has yet to choose one. */
  isDefault: boolean;
  set: (range: DayRange | null) => void;
}

export interface List<E extends Endpoint = Endpoint, Extra extends string = never> extends QueryState<
  Reply<E>
> {
  endpoint: E;
  rows: RowOf<E>[];
  total: number | undefined;
  page: number;
  lastPage: number;
  setPage: (page: number) => void;
  sorting: Sorting;
  toggleSort: (key: string) => void;
  search: string;
  setSearch: (search: string) => void;
  period: Period | null;
  /** The props of a filter's picker. Name it `table.field` where only some filters are sent so. */
  filter: <Value = number>(
    name: FilterName<E> | Extra | `${string}.${FilterName<E>}`,
  ) => FieldProps<NoInfer<Value>> & { inline: 'filter' };
  setFilters: (changes: Partial<Record<FilterName<E>, unknown>>) => void;
  isFiltered: boolean;
  clearFilters: () => void;
  /** Everything but the page, as an export needs it. */
  filteredQuery: object;
}

const isSet = (value: unknown): boolean => [value ?? []].flat().some((item) => item !== '');

/** A paged list. Its filters, search and order are remembered; its page and period last until a restart. */
export function useList<E extends Endpoint, Extra extends string = never>(
  endpoint: E,
  options: ListOptions<E>,
): List<E, Extra> {
  const linked = useLinkedView();
  const listName = `list:${useScreen()?.path}`;
  const name = linked ? `${listName}:${linked.key}` : listName;
  const [firstKey = '', separator = ':', firstDirection] = options.sort.split(/([:|])/);
  const firstFilters: Filters = options.filters ?? {};
  const remembered = useRemembered(listName, {
    search: '',
    filters: firstFilters,
    sorting: { key: firstKey, descending: firstDirection === 'desc' },
  });
  const borrowed = useKeptForVisit(name, { ...remembered[0], search: '', filters: linked?.filters ?? {} });
  const [view, setView] = linked ? borrowed : remembered;
  const firstRange = linked ? linked.range : options.firstRange;
  const [page, setPage] = useKeptForVisit(`${name}:page`, 1);
  const [chosenRange, setRange] = useKeptForVisit<DayRange | null | 'default'>(
    `${name}:period`,
    firstRange === undefined ? 'default' : firstRange,
  );
  const today = useToday();
  const range = chosenRange === 'default' ? defaultPeriod(today) : chosenRange;
  const { search, filters, sorting } = view;

  const prefix = options.table ? `${options.table}.` : '';
  const filteredQuery = {
    ...(options.query as object | undefined),
    ...((options.encode?.(filters) as object | undefined) ??
      Object.fromEntries(Object.entries(filters).map(([field, value]) => [prefix + field, value]))),
    ...(options.period?.(
      range && { start: `${range.from} 00:00:00`, end: `${range.to} 23:59:59` },
    ) as object),
    search: search.trim(),
    sort: `${sorting.key}${separator}${sorting.descending ? 'desc' : 'asc'}`,
  };
  const query = useLooseQuery<Reply<E>>(
    endpoint,
    { query: { ...filteredQuery, page } },
    { keepPrevious: true, refreshMs: options.refreshMs },
  );
  const reply = query.data as { data: RowOf<E>[]; lastPage?: number; total?: number } | undefined;
  const lastPage = Math.max(1, reply?.lastPage ?? 1);

  const isPastTheEnd = reply !== undefined && !query.loading && page > lastPage;
  useEffect(() => {
    if (isPastTheEnd) setPage(lastPage);
  });

  function change(changes: Partial<typeof view>): void {
    setView({ ...view, ...changes });
    setPage(1);
  }
  function choosePeriod(next: DayRange | null): void {
    setRange(next);
    setPage(1);
  }
  const setFilters = (changes: Filters): void => change({ filters: { ...filters, ...changes } });
  const differs = ([field, value]: [string, unknown]): boolean =>
    isSet(value) && value !== firstFilters[field];

  return {
    ...query,
    endpoint,
    rows: reply?.data ?? [],
    total: reply?.total,
    page,
    lastPage,
    setPage,
    sorting,
    toggleSort: (key) => change({ sorting: { key, descending: sorting.key === key && !sorting.descending } }),
    search,
    setSearch: (next) => change({ search: next }),
    period: options.period ? { range, isDefault: chosenRange === 'default', set: choosePeriod } : null,
    filter: (field) => ({
      inline: 'filter',
      value: filters[field] as never,
      onChange: (value) => setFilters({ [field]: value }),
    }),
    setFilters,
    isFiltered: search !== '' || Object.entries(filters).some(differs),
    clearFilters: () => change({ search: '', filters: firstFilters }),
    filteredQuery,
  };
}
