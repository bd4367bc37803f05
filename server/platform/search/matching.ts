import { sql, type SelectQueryBuilder, type StringReference } from 'kysely';
import type { Endpoint } from '@shared/api/core/endpoint';
import type { FoundRecord } from '@shared/api/platform/search';
import { fold } from '@shared/domain/search';
import type { Resource } from '@shared/permissions';
import type { Scope, SignedInScope } from '../../core/scope';
import { containsWord, EVERY_ROW, everyWord } from '../../db/lists';

export const MATCHES_PER_KIND = 5;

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

/**
 * The rows with every word in one of `columns`: those whose first column starts with the search, then the newest.
 * It reads all of `rows`, so a table that grows without end sorts them by an index and says `among` how many to look.
 */
export async function bestMatches<DB, TB extends keyof DB, Row extends Match>(
  { db, search }: Pick<Scope, 'db'> & { search: string },
  rows: SelectQueryBuilder<DB, TB, Row>,
  columns: StringReference<DB, TB>[],
  among = EVERY_ROW,
): Promise<Row[]> {
  const text = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;
  // The limit also keeps either database from merging the two selects, which would join each row's text once per word.
  const candidates = rows.select(text.as('words')).limit(among);
  const matches = everyWord(search, (word) => spellings(word).map((each) => containsWord('words', each)));
  const start = fold(search);
  const found = await sql<Row>`select * from ${candidates} as candidates where ${matches}
    order by substr(fold(words), 1, length(${start})) = ${start} desc, id desc limit ${MATCHES_PER_KIND}`.execute(
    db,
  );
  return found.rows;
}
