import {
  sql,
  type Expression,
  type RawBuilder,
  type SqlBool,
  type SelectQueryBuilder,
  type StringReference,
} from 'kysely';
import type { Endpoint } from '@shared/api/core/endpoint';
import type { FoundRecord } from '@shared/api/platform/search';
import { fold } from '@shared/domain/search';
import type { Resource } from '@shared/permissions';
import type { SignedInScope } from '../../core/scope';
import { containsWord, EVERY_ROW, everyWord } from '../../db/lists';
import { matchesLongSearch, type SearchedTable } from '../../db/long-search';

export const MATCHES_PER_KIND = 5;
/** How many of a long table's matches are ranked. */
const LATEST_MATCHES = 200;

type Match = Omit<FoundRecord, 'kind'>;

export type SearchScope = SignedInScope & { search: string };

/** A feature exports one as `findable`, from its `findable.ts`. */
export interface Findable {
  /** `KIND.show` guards the screen that a result opens. */
  kind: Resource | 'billing';
  /** Only those who may call both find these records. */
  calls: { list: Endpoint; show: Endpoint };
  /** The best first. It applies the feature's row rules. */
  find: (scope: SearchScope) => Promise<Match[]>;
}

/** Codes such as a CNPJ are stored without the punctuation that people type. */
const spellings = (word: string): string[] =>
  /\d.*\d.*\d/.test(word) ? [word, word.replaceAll(/[./-]/g, '')] : [word];

const joined = (columns: string[]): RawBuilder<string> =>
  sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;

/** `candidates` have their text as `words`. */
async function rank<Row>(
  { db, search }: Pick<SearchScope, 'db' | 'search'>,
  candidates: Expression<unknown>,
  matches: Expression<SqlBool>,
): Promise<Row[]> {
  const start = fold(search);
  const found = await sql<Row>`select * from ${candidates} as candidates where ${matches}
    order by substr(fold(words), 1, length(${start})) = ${start} desc, id desc limit ${MATCHES_PER_KIND}`.execute(
    db,
  );
  return found.rows;
}

/**
 * The rows with every word in one of `columns`: those whose first column starts with the search, then the newest.
 * It reads all of `rows`, so a table that grows without end uses `latestMatches`.
 */
export async function bestMatches<DB, TB extends keyof DB, Row extends Match>(
  scope: Pick<SearchScope, 'db' | 'search'>,
  rows: SelectQueryBuilder<DB, TB, Row>,
  columns: StringReference<DB, TB>[],
): Promise<Row[]> {
  // The limit keeps either database from merging the two selects, which would join each row's text once per word.
  const candidates = rows.select(joined(columns).as('words')).limit(EVERY_ROW);
  const matches = everyWord(scope.search, (word) =>
    spellings(word).map((each) => containsWord('words', each)),
  );
  return rank(scope, candidates, matches);
}

/** As `bestMatches`, through the search indexes. `rows` come newest first. */
export async function latestMatches<DB, TB extends keyof DB, Row extends Match>(
  scope: SearchScope,
  rows: SelectQueryBuilder<DB, TB, Row>,
  searched: SearchedTable,
): Promise<Row[]> {
  const matches = await matchesLongSearch(scope, rows, { ...searched, spellings }, scope.search);
  const texts = searched.columns.map((column) => `${searched.table}.${column}`);
  return rank(scope, rows.where(matches).select(joined(texts).as('words')).limit(LATEST_MATCHES), sql`1 = 1`);
}
