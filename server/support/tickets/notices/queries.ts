import type { Reply } from '@shared/api/core/endpoint';
import type { ticketNotices } from '@shared/api/support/ticket-notices';
import { ALARMS, isAlarm } from '@shared/domain/sla-words';
import type { SignedInScope } from '../../../core/scope';

const MOST_AT_ONCE = 100;
const ALARM_KINDS = Object.keys(ALARMS).filter(isAlarm);

export async function listUnseen({
  db,
  actor,
  now,
}: SignedInScope): Promise<Reply<typeof ticketNotices.unseen>> {
  const rows = await db
    .selectFrom('ticket_notices as notice')
    .innerJoin('tickets', 'tickets.id', 'notice.ticket_id')
    .leftJoin('users as author', 'author.id', 'notice.author_id')
    .select(['notice.id', 'kind', 'ticket_id', 'title', 'author.name as author'])
    .where('notice.user_id', '=', actor.id)
    .where('unseen', '=', 1)
    // A deadline that was dealt with meanwhile is no longer news.
    .where((eb) => eb.or([eb('kind', 'not in', ALARM_KINDS), eb('near_at', '<=', now)]))
    .orderBy('notice.id')
    .limit(MOST_AT_ONCE)
    .execute();
  return {
    data: rows.map(({ kind, ...row }) => ({
      ...row,
      assigned: kind === 'assigned',
      opened: kind === 'unassigned',
      alarm: isAlarm(kind) ? ALARMS[kind] : null,
    })),
  };
}
