// Tickets are many and long, so their text is searched through an index of words, by how each word begins.
import { sql, type Expression, type SqlBool } from 'kysely';
import { fold, recordNumber } from '@shared/domain/search';
import { htmlToText } from '../../core/html';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { inBatches, insertRows } from '../../db/bulk';
import { everyWord } from '../../db/lists';
import { idsWithWord } from '../../db/text-index';
import { isVisiblePart } from './access';

const LONGEST_WORD = 40;
const MOST_PIECES = 8;
const LAST_CHARACTER = '\u{10FFFF}';

const wordsIn = (text: string): string[] =>
  (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.slice(0, LONGEST_WORD).toWellFormed());

type Written = Pick<Row<'ticket_interactions'>, 'internal' | 'text'> & { quoted?: string | null };

const textOf = ({ text, quoted }: Written): string => `${htmlToText(text)} ${htmlToText(quoted ?? '')}`;

/** A word counts as internal only when it is nowhere in the public text. */
export function ticketWords(
  { id, title, description }: Pick<Row<'tickets'>, 'id' | 'title' | 'description'>,
  interactions: Written[],
): Row<'ticket_words'>[] {
  const texts = [
    ...interactions.map((each) => ({ internal: each.internal, text: textOf(each) })),
    { internal: 0, text: `${title} ${htmlToText(description)}` },
  ].toSorted((a, b) => b.internal - a.internal);
  const words = new Map(
    texts.flatMap(({ internal, text }) => wordsIn(text).map((word) => [word, internal] as const)),
  );
  return [...words].map(([word, internal]) => ({ word, ticket_id: id, internal }));
}

/** Call it whenever a ticket's title or description changes, or a reply becomes internal. */
export async function indexTicket({ db }: Scope, ticket: Row<'tickets'>): Promise<void> {
  const interactions = await db
    .selectFrom('ticket_interactions')
    .select(['internal', 'text', 'quoted'])
    .where('ticket_id', '=', ticket.id)
    .execute();
  await db.deleteFrom('ticket_words').where('ticket_id', '=', ticket.id).execute();
  await insertRows(db, 'ticket_words', ticketWords(ticket, interactions));
}

/** Adds a new interaction's words, without reading the rest of the thread. */
export async function indexInteraction(
  { db }: Scope,
  interaction: Row<'ticket_interactions'>,
): Promise<void> {
  const { ticket_id, internal } = interaction;
  for (const words of inBatches([...new Set(wordsIn(textOf(interaction)))])) {
    await db
      .insertInto('ticket_words')
      .values(words.map((word) => ({ word, ticket_id, internal })))
      .onConflict((known) =>
        internal ? known.doNothing() : known.columns(['word', 'ticket_id']).doUpdateSet({ internal }),
      )
      .execute();
  }
}

/** A typed word such as `nf-e` is several in the index. */
function withWord(scope: Scope, typed: string): Expression<unknown>[] {
  const pieces = wordsIn(typed).slice(0, MOST_PIECES);
  const having = (piece: string): Expression<unknown> => sql`select ticket_id from ticket_words
    where word >= ${piece} and word < ${piece + LAST_CHARACTER} and ${isVisiblePart(scope, 'ticket_words')}`;
  return pieces.length > 0 ? [sql.join(pieces.map(having), sql` intersect `)] : [];
}

/** On `tickets`: by number, text, client or requester. One list of ids, which both databases read from indexes. */
export const matchesTicketSearch = (scope: Scope, search: string | null | undefined): Expression<SqlBool> =>
  everyWord(search, (word) => {
    const places = [
      ...withWord(scope, word),
      sql`select id from tickets where id = ${recordNumber(word)}`,
      sql`select id from tickets where client_id in (${idsWithWord(scope.services.dialect, 'clients', 'name', word)})`,
      sql`select id from tickets where user_id in (${idsWithWord(scope.services.dialect, 'users', 'name', word)})`,
    ];
    return [sql`tickets.id in (${sql.join(places, sql` union all `)})`];
  });
