// The one count of deadlines met, which the report, the dashboard and the client's statement all read.
import { sql } from 'kysely';
import type { Compliance, ComplianceGroup, ComplianceRow } from '@shared/api/support/sla';
import { monthOf, type DayRange } from '@shared/domain/calendar';
import { CLOCKS } from '@shared/domain/sla';
import { dayOf, type Instant } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { allOf, equalities, withinPeriod, type RowOf } from '../../db/lists';
import { verdictOf } from './queries';

interface Narrowing {
  client_id?: number | null;
  priority_id?: number | null;
}

const selectJudged = ({ db, zone }: Scope, range: DayRange, { client_id, priority_id }: Narrowing) =>
  db
    .selectFrom('tickets')
    .innerJoin('ticket_slas as sla', 'sla.ticket_id', 'tickets.id')
    .innerJoin('clients', 'clients.id', 'tickets.client_id')
    .innerJoin('ticket_priorities as priorities', 'priorities.id', 'tickets.priority_id')
    .select(['tickets.created_at', 'tickets.client_id', 'tickets.priority_id', 'priorities.position'])
    .select(['clients.name as client_name', 'priorities.name as priority_name'])
    .select(['response_due', 'response_ended_at', 'solution_due', 'solution_ended_at'])
    .where(withinPeriod('tickets.created_at', range, zone))
    .where(allOf(equalities({ 'tickets.client_id': client_id, 'tickets.priority_id': priority_id })))
    .where(sql<boolean>`sla.applies = 1`);

type Judged = RowOf<typeof selectJudged>;

function count(tickets: Judged[], now: Instant): Compliance {
  const counts = {
    tickets: tickets.length,
    response: { met: 0, missed: 0 },
    solution: { met: 0, missed: 0 },
  };
  for (const ticket of tickets) {
    for (const clock of CLOCKS) {
      const verdict = verdictOf(ticket, clock, now);
      if (verdict !== null) counts[clock][verdict ? 'met' : 'missed']++;
    }
  }
  return counts;
}

const byName = new Intl.Collator('pt-BR');

/** A ticket counts in the period of its opening, under its present client and priority. */
export async function readCompliance(
  scope: Scope,
  range: DayRange,
  { group, ...narrowing }: Narrowing & { group: ComplianceGroup },
): Promise<{ data: ComplianceRow[]; totals: Compliance }> {
  const tickets = await selectJudged(scope, range, narrowing).execute();
  const headingOf = (ticket: Judged): Omit<ComplianceRow, keyof Compliance> => ({
    month: group === 'month' ? monthOf(dayOf(ticket.created_at, scope.zone)) : null,
    client: group.includes('client') ? { id: ticket.client_id, name: ticket.client_name } : null,
    priority: group.includes('priority') ? { id: ticket.priority_id, name: ticket.priority_name } : null,
  });
  const mostUrgentFirst = tickets.toSorted((a, b) => b.position - a.position);
  const groups = Map.groupBy(mostUrgentFirst, (ticket) => JSON.stringify(headingOf(ticket)));
  const rows = [...groups.values()].flatMap((own) =>
    own[0] ? { ...headingOf(own[0]), ...count(own, scope.now) } : [],
  );
  const nameOf = ({ month, client }: ComplianceRow): string => month ?? client?.name ?? '';
  return {
    data: rows.toSorted((a, b) => byName.compare(nameOf(a), nameOf(b))),
    totals: count(tickets, scope.now),
  };
}
