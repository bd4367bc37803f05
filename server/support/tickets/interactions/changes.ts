import { ENDS_BEFORE_START } from '@shared/api/work/activities';
import type { Body } from '@shared/api/core/endpoint';
import type { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { toInstant, type Interval } from '@shared/domain/time';
import { insertRecord, type Row } from '../../../core/records';
import { invalid } from '../../../core/refusals';
import type { SignedInScope } from '../../../core/scope';
import { refreshDeadlines } from '../../sla/deadlines';
import { noticeAnswered } from '../notices/changes';
import { isClientUser, type LockedTicket } from '../access';
import { updateTicket } from '../changes';
import { putInCopy } from '../people/copy-changes';
import { indexInteraction } from '../search';
import { touchTicket } from '../touch';
import { justTimed, logTypedTime } from './hours';

type Reply = Body<typeof ticketInteractions.create>;

const WAITING: number[] = [TICKET_STATUS.closed, TICKET_STATUS.onHold];

function typedInterval({ timestamp_start, timestamp_end }: Reply, zone: string): Interval | null {
  if (!timestamp_start && !timestamp_end) return null;
  if (!timestamp_start || !timestamp_end) {
    throw invalid(
      timestamp_start ? 'timestamp_end' : 'timestamp_start',
      'Informe o início e o fim, ou nenhum dos dois',
    );
  }
  const typed = { start: toInstant(timestamp_start, zone), end: toInstant(timestamp_end, zone) };
  if (typed.end <= typed.start) throw invalid('timestamp_end', ENDS_BEFORE_START);
  return typed;
}

async function linkHours(
  scope: SignedInScope,
  ticket: Row<'tickets'>,
  interaction_id: number,
  reply: Reply,
): Promise<void> {
  const typed = typedInterval(reply, scope.zone);
  for (const { id: activity_id } of await (typed
    ? logTypedTime(scope, ticket, typed)
    : justTimed(scope, ticket.id))) {
    await scope.db
      .insertInto('ticket_interaction_activities')
      .values({ interaction_id, activity_id })
      .execute();
  }
}

/** What only an interaction that came by e-mail has. */
interface Mailed {
  quoted?: string | null;
  original_id?: number;
  /** The users to whom the sender addressed it. */
  alreadyTold?: number[];
}

/** The text has been through `cleanHtml`. */
export async function addInteraction(
  scope: SignedInScope,
  ticket: LockedTicket,
  reply: Reply,
  { alreadyTold, ...mailed }: Mailed = {},
): Promise<Row<'ticket_interactions'>> {
  const fromClient = isClientUser(scope);
  const interaction = await insertRecord(scope, 'ticket_interactions', {
    ticket_id: ticket.id,
    user_id: scope.actor.id,
    internal: fromClient ? 0 : (reply.internal ?? 0),
    text: reply.text,
    ...mailed,
  });
  if (fromClient) await putInCopy(scope, ticket, scope.actor.id);
  if (!fromClient) await linkHours(scope, ticket, interaction.id, reply);
  else if (WAITING.includes(ticket.status_id))
    await updateTicket(scope, ticket, { status_id: TICKET_STATUS.open });
  await indexInteraction(scope, interaction);
  await refreshDeadlines(scope, [ticket.id]);
  await touchTicket(scope, ticket.id);
  await noticeAnswered(scope, ticket, interaction, alreadyTold);
  return interaction;
}
