// The views of the queue. The list and the counts share each condition, so they always agree.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Backlog } from '@shared/api/support/sla';
import { TICKET_STATUS, type QueueView } from '@shared/api/support/tickets';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';

/** On `tickets`. A literal, so that both databases see that their partial indexes apply. */
export const IS_UNCLOSED = sql<SqlBool>`tickets.status_id <> ${sql.lit(TICKET_STATUS.closed)}`;

/** On `tickets` that are not closed. */
export const viewConditions = ({ actor, now }: Scope): Record<QueueView, RawBuilder<SqlBool>> => ({
  mine: sql`tickets.id in (select ticket_id from ticket_executors where user_id = ${actor?.id ?? 0})`,
  unassigned: sql`tickets.assignee_id is null`,
  waiting: sql`tickets.answered = 0 and tickets.status_id <> ${sql.lit(TICKET_STATUS.onHold)}`,
  due_soon: sql`tickets.near_at <= ${now}`,
  late: sql`tickets.due_at < ${now}`,
});

/** `which` is on `tickets`. */
export async function countBacklog(scope: Scope, which: Expression<SqlBool> = sql`1 = 1`): Promise<Backlog> {
  const counts = Object.entries(viewConditions(scope)).map(
    ([view, condition]) => sql`count(*) filter (where ${condition}) as ${sql.ref(view)}`,
  );
  const { rows } = await sql<Backlog>`
    select count(*) as "open", ${sql.join(counts)} from tickets where ${IS_UNCLOSED} and ${which}`.execute(
    scope.db,
  );
  return found(rows[0]);
}
