import { sql, type Expression, type SqlBool } from 'kysely';
import { searchWords } from '@shared/domain/search';
import { htmlToText } from '../../core/html';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { containsWord, equalities, everyWord, foldedContains } from '../../db/lists';
import { isVisiblePart } from './access';

const distinctWords = (texts: string[]): string => [...new Set(texts.flatMap(searchWords))].join(' ');

/** Call it whenever a ticket's title, description or interactions change. */
export async function indexTicket({ db }: Scope, { id, title, description }: Row<'tickets'>): Promise<void> {
  const interactions = await db
    .selectFrom('ticket_interactions')
    .select(['internal', 'text'])
    .where('ticket_id', '=', id)
    .execute();
  const written = (internal: number): string[] =>
    interactions.filter((row) => row.internal === internal).map(({ text }) => htmlToText(text));
  const rows = [
    { ticket_id: id, internal: 0, words: distinctWords([title, htmlToText(description), ...written(0)]) },
    { ticket_id: id, internal: 1, words: distinctWords(written(1)) },
  ];
  await db.deleteFrom('ticket_words').where('ticket_id', '=', id).execute();
  await db
    .insertInto('ticket_words')
    .values(rows.filter(({ internal, words }) => !internal || words))
    .execute();
}

export const ticketNumber = (word: string): number | null =>
  /^#?\d{1,9}$/.test(word) ? Number(word.replace('#', '')) : null;

type Reach = 'all' | 'few';

/** For all tickets one pass over the words is quicker; for a few, looking each one up. */
function hasWord(scope: Scope, word: string, reach: Reach): Expression<SqlBool> {
  const holds = sql`${foldedContains(sql`words`, word)} and ${isVisiblePart(scope, 'ticket_words')}`;
  // PostgreSQL would turn an `exists` back into the one pass.
  return reach === 'few'
    ? sql`(select count(*) from ticket_words where ticket_id = tickets.id and ${holds}) > 0`
    : sql`tickets.id in (select ticket_id from ticket_words where ${holds})`;
}

/** On `tickets`: by number, text, client or requester. */
export const matchesTicketSearch = (
  scope: Scope,
  search: string | null | undefined,
  reach: Reach = 'all',
): Expression<SqlBool> =>
  everyWord(search, (word) => [
    ...equalities({ 'tickets.id': ticketNumber(word) }),
    hasWord(scope, word, reach),
    sql`tickets.client_id in (select id from clients where ${containsWord('name', word)})`,
    sql`tickets.user_id in (select id from users where ${containsWord('name', word)})`,
  ]);
