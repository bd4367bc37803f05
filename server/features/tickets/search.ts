import { sql, type Expression, type SqlBool } from 'kysely';
import { searchWords } from '@shared/domain/search';
import { htmlToText } from '../../core/html';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { containsWord, everyWord, foldedContains } from '../../db/lists';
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

/** On `tickets`: by number, text, client or requester. */
export const matchesTicketSearch = (scope: Scope, search: string | null | undefined): Expression<SqlBool> =>
  everyWord(search, (word) => [
    ...(/^#?\d{1,9}$/.test(word) ? [sql<SqlBool>`tickets.id = ${Number(word.replace('#', ''))}`] : []),
    sql`tickets.id in (select ticket_id from ticket_words
      where ${foldedContains(sql`words`, word)} and ${isVisiblePart(scope, 'ticket_words')})`,
    sql`tickets.client_id in (select id from clients where ${containsWord('name', word)})`,
    sql`tickets.user_id in (select id from users where ${containsWord('name', word)})`,
  ]);
