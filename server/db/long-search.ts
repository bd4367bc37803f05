// Searching a table that grows with the years. It finds what `refine` would, without reading every row.
import { sql, type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Db, Dialect } from './database';
import { allOf, containsWord, wordsOf } from './lists';
import { idsWithWord, isIndexable } from './text-index';

/** A word in no more rows than this is rare. */
const FEW_IDS = 2000;
/** Reading this many rows is quicker than listing every row that has a common word. */
const FEW_ROWS = 25_000;

type Source = { db: Db; services: { dialect: Dialect } };
type Ids = RawBuilder<unknown>;

export interface SearchedTable {
  table: string;
  columns: string[];
  /** By column, a select of the ids that it may hold. `having` selects those of a table with the word in one of its columns. */
  related?: (having: (table: string, ...columns: string[]) => Ids, word: string) => Record<string, Ids>;
  /** The forms of a typed word, any of which will do. */
  spellings?: (word: string) => string[];
}

interface Sought {
  /** Reads the row's text. */
  inRow: Expression<SqlBool>;
  /** The same rows, from the indexes. Null for a word that they cannot find. */
  ids: Ids | null;
}

const union = (selects: Ids[]): Ids => sql.join(selects, sql` union all `);

/** Null when they are many. */
async function fewIds({ db }: Source, ids: Ids): Promise<number[] | null> {
  const { rows } = await sql<{ id: number }>`${ids} limit ${sql.lit(FEW_IDS + 1)}`.execute(db);
  return rows.length > FEW_IDS ? null : rows.map(({ id }) => id);
}

/** Written out, since a dozen such lists would pass the limit on parameters. */
const isListed = (column: string, ids: number[]): Expression<SqlBool> =>
  ids.length > 0 ? sql`${sql.ref(column)} in (${sql.raw(ids.join())})` : sql`1 = 0`;

async function seek(source: Source, searched: SearchedTable, word: string): Promise<Sought> {
  const { table, columns, related } = searched;
  const forms = searched.spellings?.(word) ?? [word];
  const having = (owner: string, ...texts: string[]): Ids =>
    union(
      texts.flatMap((text) => forms.map((form) => idsWithWord(source.services.dialect, owner, text, form))),
    );
  const links: Expression<SqlBool>[] = [];
  for (const [key, named] of Object.entries(related?.(having, word) ?? {})) {
    const few = await fewIds(source, named);
    if (!few) links.push(sql`${sql.ref(`${table}.${key}`)} in (${named})`);
    else if (few.length > 0) links.push(isListed(`${table}.${key}`, few));
  }
  const own = columns.flatMap((column) => forms.map((form) => containsWord(`${table}.${column}`, form)));
  const linked = links.map((link) => sql`select id from ${sql.table(table)} where ${link}`);
  return {
    inRow: sql`(${sql.join([...links, ...own], sql` or `)})`,
    ids: forms.every(isIndexable) ? union([having(table, ...columns), ...linked]) : null,
  };
}

async function areFew<DB, TB extends keyof DB, Row>(rows: SelectQueryBuilder<DB, TB, Row>): Promise<boolean> {
  const beyond = rows
    .clearSelect()
    .clearOrderBy()
    .select(sql`1`.as('one'))
    .limit(1)
    .offset(FEW_ROWS);
  return (await beyond.execute()).length === 0;
}

/** The word in the fewest rows, if they are few enough to read. */
async function rarest({ db }: Source, words: Sought[]): Promise<Sought | undefined> {
  let best: { word?: Sought; rows: number } = { rows: FEW_ROWS };
  for (const word of words) {
    if (!word.ids) continue;
    const counting = sql<{ total: number }>`
      select count(*) as total from (${word.ids} limit ${sql.lit(best.rows)}) as found`;
    const rows = (await counting.execute(db)).rows[0]?.total ?? 0;
    if (rows < best.rows) best = { word, rows };
  }
  return best.word;
}

/** The condition that leaves, of `rows`, those with every word of the search. */
export async function matchesLongSearch<DB, TB extends keyof DB, Row>(
  source: Source,
  rows: SelectQueryBuilder<DB, TB, Row>,
  searched: SearchedTable,
  search: string | null | undefined,
): Promise<Expression<SqlBool>> {
  const words = await Promise.all(wordsOf(search).map((word) => seek(source, searched, word)));
  const id = `${searched.table}.id`;
  const byReading = (some: Sought[]): Expression<SqlBool> => allOf(some.map(({ inRow }) => inRow));
  for (const word of words) {
    const few = word.ids && (await fewIds(source, word.ids));
    if (few) return allOf([isListed(id, few), byReading(words.filter((other) => other !== word))]);
  }
  if (!words.some(({ ids }) => ids) || (await areFew(rows))) return byReading(words);
  const leading = words.length > 1 ? await rarest(source, words) : undefined;
  return allOf(
    words.map((word) =>
      word.ids && word === (leading ?? word) ? sql<SqlBool>`${sql.ref(id)} in (${word.ids})` : word.inRow,
    ),
  );
}
