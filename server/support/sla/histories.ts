// Reads what deadlines depend on, for many tickets at once.
import { TICKET_STATUS } from '@shared/api/support/tickets';
import {
  commercialCalendar,
  deadlinesOf,
  ROUND_THE_CLOCK,
  type Deadlines,
  type Phase,
  type SlaCalendar,
  type SlaTarget,
} from '@shared/domain/sla';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadCompanyRules } from '../../work/calendar/queries';

const PHASES: Record<number, Phase> = { [TICKET_STATUS.onHold]: 'held', [TICKET_STATUS.closed]: 'closed' };

export interface TicketState {
  ticket: Pick<Row<'tickets'>, 'id' | 'due_at' | 'near_at' | 'answered'>;
  stored: Row<'ticket_slas'> | undefined;
  /** Null with no policy, or where it sets nothing for the ticket's priority. */
  deadlines: Deadlines | null;
  /** Whether the latest public reply is by staff. */
  answered: boolean;
}

async function loadTerms(
  scope: Scope,
  ids: (number | null)[],
): Promise<Map<number | null | undefined, { targets: SlaTarget[]; calendar: SlaCalendar }>> {
  const rows = await scope.db.selectFrom('sla_terms').selectAll().where(isAmong('id', ids)).execute();
  if (rows.length === 0) return new Map();
  const commercial = commercialCalendar(await loadCompanyRules(scope), scope.zone);
  return new Map(
    rows.map(({ id, always, targets }) => [
      id,
      { targets: JSON.parse(targets) as SlaTarget[], calendar: always ? ROUND_THE_CLOCK : commercial },
    ]),
  );
}

/** Locks the tickets first, so that what is read stays true until the transaction ends. */
export async function lockStates(scope: Scope, ids: number[]): Promise<TicketState[]> {
  const { db } = scope;
  const tickets = await db
    .selectFrom('tickets')
    .select(['id', 'created_at', 'priority_id', 'due_at', 'near_at', 'answered'])
    .where(isAmong('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const ofThem = isAmong('ticket_id', ids);
  const slas = await db.selectFrom('ticket_slas').selectAll().where(ofThem).execute();
  const logs = await db
    .selectFrom('ticket_status_logs')
    .select(['ticket_id', 'status_id', 'created_at'])
    .where(ofThem)
    .orderBy('id')
    .execute();
  const replies = await db
    .selectFrom('ticket_interactions as reply')
    .leftJoin('users', 'users.id', 'reply.user_id')
    .select(['ticket_id', 'reply.created_at', 'user_id', 'users.client_id'])
    .where(ofThem)
    .where('internal', '=', 0)
    .where('merged_from', 'is', null)
    .orderBy('reply.created_at')
    .orderBy('reply.id')
    .execute();
  const termsById = await loadTerms(
    scope,
    slas.map(({ terms_id }) => terms_id),
  );
  const slaOf = new Map(slas.map((sla) => [sla.ticket_id, sla]));
  const logsOf = Map.groupBy(logs, ({ ticket_id }) => ticket_id);
  const repliesOf = Map.groupBy(replies, ({ ticket_id }) => ticket_id);
  const isByStaff = (reply: (typeof replies)[number] | undefined): boolean =>
    Boolean(reply?.user_id && reply.client_id === null);

  return tickets.map((ticket) => {
    const stored = slaOf.get(ticket.id);
    const terms = termsById.get(stored?.terms_id);
    const target = terms?.targets.find(({ priority_id }) => priority_id === ticket.priority_id);
    const thread = repliesOf.get(ticket.id) ?? [];
    const history = {
      openedAt: ticket.created_at,
      phases: (logsOf.get(ticket.id) ?? []).map(({ created_at, status_id }) => ({
        at: created_at,
        phase: PHASES[status_id] ?? 'active',
      })),
      respondedAt: thread.find(isByStaff)?.created_at ?? null,
    };
    const deadlines = terms && target ? deadlinesOf(history, target, terms.calendar) : null;
    return { ticket, stored, deadlines, answered: isByStaff(thread.at(-1)) };
  });
}
