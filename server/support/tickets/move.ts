import type { ClientMove } from '@shared/api/work/client-move';
import type { Scope } from '../../core/scope';
import { countRows } from '../../db/lists';
import { previewMove } from '../../work/ledger/moving';

/** What moves with a ticket to another client, and who could then read it. */
export async function previewTicketMove(scope: Scope, id: number, clientId: number): Promise<ClientMove> {
  const { db } = scope;
  const countPublic = (table: 'ticket_interactions' | 'ticket_files'): Promise<number> =>
    countRows(db.selectFrom(table).select('id').where('ticket_id', '=', id).where('internal', '=', 0));
  const readers = await db
    .selectFrom('users')
    .select('name')
    .where('client_id', '=', clientId)
    .where('active', '=', 1)
    .orderBy('name')
    .execute();
  return {
    ...(await previewMove(scope, 'ticket_id', id, clientId)),
    replies: await countPublic('ticket_interactions'),
    files: await countPublic('ticket_files'),
    readers: readers.map(({ name }) => name),
  };
}
