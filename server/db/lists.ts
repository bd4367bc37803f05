import {
  sql,
  type Expression,
  type OrderByItemBuilder,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  type StringReference,
} from 'kysely';
import type { Page, Sort } from '@shared/api/core/lists';
import { searchWords } from '@shared/domain/search';
import { periodEnd, toInstant } from '@shared/domain/time';
import type { Db } from './database';

const MAX_SEARCH_WORDS = 12;

export interface Paging {
  page: number;
  perPage: number;
}

/** The row type of a function that builds a select. */
export type RowOf<Select extends (...input: never[]) => { execute: () => Promise<unknown[]> }> = Awaited<
  ReturnType<ReturnType<Select>['execute']>
>[number];

type Column<DB, TB extends keyof DB> = StringReference<DB, TB>;

/** A column as it is, a text column without case or accents, or any expression. */
type SortBy<DB, TB extends keyof DB> = Column<DB, TB> | { text: Column<DB, TB> } | Expression<unknown>;

interface ListRules<DB, TB extends keyof DB, Key extends string> {
  /** `unmasked` is a code stored without its punctuation, such as a CNPJ, which people may search with it. */
  search?: (Column<DB, TB> | { unmasked: Column<DB, TB> })[];
  /** What a picker searches, which must be only what it shows. By default, the first of `search`. */
  pickerSearch?: Column<DB, TB>[];
  /** Column and wanted value; a null or undefined value filters nothing. */
  filters?: Partial<Record<Column<DB, TB>, string | number | null>>;
  /** `id` also breaks ties, so that no row shows on two pages. */
  sorts: Record<NoInfer<Key> | 'id', SortBy<DB, TB>>;
  defaultSort: Sort<NoInfer<Key>>;
}

export const allOf = (conditions: Expression<SqlBool>[]): Expression<SqlBool> =>
  conditions.length > 0 ? sql`(${sql.join(conditions, sql` and `)})` : sql`1 = 1`;

/** `text` is a column or an expression; `word` must be folded already. */
export const containsWord = (text: string | Expression<unknown>, word: string): Expression<SqlBool> =>
  sql`has_word(${typeof text === 'string' ? sql.ref(text) : text}, ${word})`;

export const wordsOf = (search: string | null | undefined): string[] =>
  searchWords(search ?? '').slice(0, MAX_SEARCH_WORDS);

/** Every word of the search meets at least one of the conditions that `places` gives for it. */
export function everyWord(
  search: string | null | undefined,
  places: (word: string) => Expression<SqlBool>[],
): Expression<SqlBool> {
  return allOf(wordsOf(search).map((word) => sql`(${sql.join(places(word), sql` or `)})`));
}

/** A null or undefined value filters nothing. */
export const equalities = (wanted: Record<string, unknown>): Expression<SqlBool>[] =>
  Object.entries(wanted)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([column, value]) => sql`${sql.ref(column)} = ${value}`);

function sortExpression<DB, TB extends keyof DB>(by: SortBy<DB, TB>): Expression<unknown> {
  if (typeof by === 'string') return sql.ref(by);
  return 'text' in by ? sql`fold(${sql.ref(by.text)})` : by;
}

/** Applies a list's search, filters and sort. The screen's page and its export both start from the result. */
export function refine<DB, TB extends keyof DB, Row, Key extends string>(
  rows: SelectQueryBuilder<DB, TB, Row>,
  query: { search?: string | null; sort?: Sort<Key>; isPicker?: boolean },
  { search: fullSearch = [], pickerSearch, filters = {}, sorts, defaultSort }: ListRules<DB, TB, Key>,
): SelectQueryBuilder<DB, TB, Row> {
  const { key, direction } = query.sort ?? defaultSort;
  const search = query.isPicker ? (pickerSearch ?? fullSearch.slice(0, 1)) : fullSearch;
  const matches = everyWord(search.length > 0 ? query.search : null, (word) =>
    search.map((column) =>
      typeof column === 'string'
        ? containsWord(column, word)
        : containsWord(column.unmasked, word.replaceAll(/[./-]/g, '') || word),
    ),
  );
  // The databases disagree on where nulls go. PostgreSQL's own order is the one that its indexes can serve.
  const order = (item: OrderByItemBuilder): OrderByItemBuilder =>
    direction === 'asc' ? item.asc().nullsLast() : item.desc().nullsFirst();
  return rows
    .where(allOf([matches, ...equalities(filters)]))
    .orderBy(sortExpression(sorts[key]), order)
    .orderBy(sortExpression(sorts.id), direction);
}

export async function countRows<DB, TB extends keyof DB, Row>(
  rows: SelectQueryBuilder<DB, TB, Row>,
): Promise<number> {
  const counted = rows
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'));
  return (await counted.$castTo<{ total: number }>().executeTakeFirstOrThrow()).total;
}

/** A limit that leaves nothing out, for a subquery that neither database may merge into its parent. */
export const EVERY_ROW = 2 ** 31 - 1;

/**
 * Counts a long list and adds up its figures in one pass. Left joins that nothing here reads cost nothing,
 * which SQLite grants only to a select with no aggregate.
 */
export async function totalRows<DB, TB extends keyof DB, Row, Name extends string>(
  db: Db,
  rows: SelectQueryBuilder<DB, TB, Row>,
  figures: Record<Name, RawBuilder<unknown>>,
): Promise<Record<Name | 'count', number>> {
  const named = Object.entries<RawBuilder<unknown>>({ ...figures, count: sql`1` });
  const each = rows
    .clearSelect()
    .clearOrderBy()
    .select(named.map(([name, figure]) => figure.as(name)))
    .limit(EVERY_ROW);
  const sums = named.map(([name]) => sql`coalesce(sum(${sql.ref(name)}), 0) as ${sql.ref(name)}`);
  const totals = await sql<
    Record<Name | 'count', number>
  >`select ${sql.join(sums)} from ${each} as listed`.execute(db);
  return totals.rows[0] as Record<Name | 'count', number>;
}

export const toPage = <Item>(data: Item[], total: number, { page, perPage }: Paging): Page<Item> => ({
  data,
  page,
  lastPage: Math.max(1, Math.ceil(total / perPage)),
  perPage,
  total,
});

export function pageRows<DB, TB extends keyof DB, Row>(
  rows: SelectQueryBuilder<DB, TB, Row>,
  { page, perPage }: Paging,
): Promise<Row[]> {
  return rows
    .limit(perPage)
    .offset((page - 1) * perPage)
    .$castTo<Row>()
    .execute() as Promise<Row[]>;
}

/** A page of a long list: sorting bare ids spares the joins and sums of all the rows that it leaves out. */
export async function pageByIds<DB, TB extends keyof DB, Row extends { id: number }>(
  sortedIds: SelectQueryBuilder<DB, TB, { id: number }>,
  paging: Paging,
  read: (ids: number[]) => Promise<Row[]>,
): Promise<Row[]> {
  const ids = (await pageRows(sortedIds, paging)).map(({ id }) => id);
  const rows = new Map((await read(ids)).map((row) => [row.id, row]));
  return ids.flatMap((id) => rows.get(id) ?? []);
}

/** `present` gets the whole page, so that it can load related rows in one query. */
export async function paginate<DB, TB extends keyof DB, Row, Item>(
  rows: SelectQueryBuilder<DB, TB, Row>,
  paging: Paging,
  present: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  return toPage(await present(await pageRows(rows, paging)), await countRows(rows), paging);
}

/** As `paginate`, for a list that grows with the years. Its joins must be left ones for the count to skip them. */
export async function paginateLong<DB, TB extends keyof DB, Row, Item>(
  db: Db,
  rows: SelectQueryBuilder<DB, TB, Row>,
  paging: Paging,
  present: (rows: Row[]) => Item[] | Promise<Item[]>,
): Promise<Page<Item>> {
  const { count } = await totalRows(db, rows, {});
  return toPage(await present(await pageRows(rows, paging)), count, paging);
}

/** `column in (ids)`, which an empty list would make invalid SQL. */
export const isAmong = (column: string, ids: readonly (number | null)[]): Expression<SqlBool> => {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  return wanted.length > 0 ? sql`${sql.ref(column)} in (${sql.join(wanted)})` : sql`1 = 0`;
};

/** An instant column within a period as a request gives it; a missing end is open. */
export function withinPeriod(
  column: string,
  { from, to }: { from?: string | null; to?: string | null },
  zone: string,
): Expression<SqlBool> {
  const conditions: Expression<SqlBool>[] = [];
  if (from) conditions.push(sql`${sql.ref(column)} >= ${toInstant(from, zone)}`);
  if (to) conditions.push(sql`${sql.ref(column)} < ${periodEnd(to, zone)}`);
  return allOf(conditions);
}

/** Presents an export's rows as `paginate` presents a page's, so that file and screen agree. */
export async function* presentBatches<Row, Item>(
  batches: AsyncIterable<Row[]>,
  present: (rows: Row[]) => Item[] | Promise<Item[]>,
): AsyncIterable<Item[]> {
  for await (const rows of batches) yield await present(rows);
}

/** A page of a list that is worked out in memory. */
export const paginateAll = <Item>(items: Item[], paging: Paging): Page<Item> =>
  toPage(items.slice((paging.page - 1) * paging.perPage, paging.page * paging.perPage), items.length, paging);
