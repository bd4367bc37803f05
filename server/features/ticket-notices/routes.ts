import { ticketNotices } from '@shared/api/ticket-notices';
import { route } from '../../http/route';
import { markSeen } from './changes';

const MOST_AT_ONCE = 100;

export const routes = [
  route(ticketNotices.unseen, async ({ db, actor }) => {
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
    return { data: rows.map(({ kind, ...row }) => ({ ...row, assigned: kind === 'assigned' })) };
  }),

  route(ticketNotices.seen, async (context) => {
    await markSeen(context, context.body.ids);
    return { message: 'Avisos marcados como vistos' };
  }),
];
