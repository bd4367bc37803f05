import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { slaPolicy, type slaPolicies, type SlaPolicy } from '@shared/api/support/sla';
import type { Ticket } from '@shared/api/support/tickets';
import { idsOf } from '@shared/domain/rows';
import { wasMet, type Clock } from '@shared/domain/sla';
import { toWallTime, type Instant } from '@shared/domain/time';
import { present, presentStamps } from '../../core/present';
import type { Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isAmong, paginate, refine } from '../../db/lists';

async function presentPolicies({ db, zone }: Scope, rows: Row<'sla_policies'>[]): Promise<SlaPolicy[]> {
  const targets = await db
    .selectFrom('sla_targets')
    .select(['policy_id', 'priority_id', 'response_minutes', 'solution_minutes'])
    .where(isAmong('policy_id', idsOf(rows)))
    .orderBy('priority_id')
    .execute();
  const targetsOf = Map.groupBy(targets, ({ policy_id }) => policy_id);
  return rows.map((row) =>
    present(slaPolicy, row, {
      targets: (targetsOf.get(row.id) ?? []).map(({ policy_id: _policy, ...target }) => target),
      ...presentStamps(row, zone),
    }),
  );
}

export async function readPolicy(scope: Scope, id: number): Promise<SlaPolicy> {
  const rows = await scope.db.selectFrom('sla_policies').selectAll().where('id', '=', id).execute();
  return found((await presentPolicies(scope, rows))[0]);
}

export function listPolicies(scope: Scope, query: Query<typeof slaPolicies.list>): Promise<Page<SlaPolicy>> {
  const rows = refine(scope.db.selectFrom('sla_policies').selectAll(), query, {
    search: ['name'],
    sorts: { name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => presentPolicies(scope, page));
}

type StoredDeadlines = Pick<Row<'ticket_slas'>, `${Clock}_due` | `${Clock}_ended_at`>;

export const verdictOf = (row: StoredDeadlines, clock: Clock, now: Instant): boolean | null =>
  wasMet({ due: row[`${clock}_due`], endedAt: row[`${clock}_ended_at`] }, now);

/** Loads the deadlines of many tickets at once, and returns the look-up. */
export async function loadSlas(
  { db, now, zone }: Scope,
  ticketIds: number[],
): Promise<
  (ticket: Pick<Row<'tickets'>, 'id' | 'due_at' | 'near_at'>) => Pick<Ticket, 'sla' | 'next_deadline'>
> {
  const rows = await db
    .selectFrom('ticket_slas')
    .selectAll()
    .where(isAmong('ticket_id', ticketIds))
    .where('applies', '=', 1)
    .execute();
  const rowOf = new Map(rows.map((row) => [row.ticket_id, row]));
  const wallTime = (due: Instant | null): string | null => (due === null ? null : toWallTime(due, zone));
  return ({ id, due_at, near_at }) => {
    const row = rowOf.get(id);
    if (!row) return { sla: null, next_deadline: null };
    const [due, near] = [wallTime(due_at), wallTime(near_at)];
    const clock = row.response_ended_at === null && row.response_due === due_at ? 'response' : 'solution';
    return {
      sla: {
        response_due: wallTime(row.response_due),
        solution_due: wallTime(row.solution_due),
        paused: row.paused === 1,
        response_met: verdictOf(row, 'response', now),
        solution_met: verdictOf(row, 'solution', now),
      },
      next_deadline: due && near ? { clock, due, near } : null,
    };
  };
}
