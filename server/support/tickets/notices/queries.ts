import type { Reply } from '@shared/api/core/endpoint';
import type { ticketNotices } from '@shared/api/support/ticket-notices';
import type { SignedInScope } from '../../../core/scope';

const MOST_AT_ONCE = 100;

export async function listUnseen({ db, actor }: SignedInScope): Promise<Reply<typeof ticketNotices.unseen>> {
  const rows = await db
    .selectFrom('ticket_notices as notice')
    .innerJoin('tickets', 'tickets.id', 'notice.ticket_id')
    .leftJoin('users as author', 'author.id', 'notice.author_id')
    .select(['notice.id', 'kind', 'ticket_id', 'title', 'author.name as author'])
    .where('notice.user_id', '=', actor.id)
    .where('unseen', '=', 1)
    .orderBy('notice.id')
    .limit(MOST_AT_ONCE)
    .execute();
  return {
    data: rows.map(({ kind, ...row }) => ({
      ...row,
      assigned: kind === 'assigned',
      opened: kind === 'unassigned',
    })),
  };
}
