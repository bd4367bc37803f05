import { sql } from 'kysely';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import type { Day } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { DAY, toInstant } from '@shared/domain/time';
import type { Listeners, Scope } from '../../core/scope';
import { deadlinesStep, recomputeOpenedOn } from './chores';
import { refreshDeadlines } from './deadlines';
import { recomputeDeadlines } from './recompute';

/** A closed ticket keeps its policy, so that no new contract rewrites past compliance. */
async function followContracts(scope: Scope, clientId: number): Promise<void> {
  const unclosed = await scope.db
    .selectFrom('tickets')
    .select('id')
    .where('client_id', '=', clientId)
    .where('status_id', '<>', TICKET_STATUS.closed)
    .orderBy('id')
    .execute();
  await refreshDeadlines(scope, idsOf(unclosed));
}

async function followCalendar(scope: Scope, from?: Day): Promise<void> {
  const { db, zone } = scope;
  // A ticket that is being opened refers to its terms, so this waits for it, and a later one waits for this.
  await db.selectFrom('sla_terms').select('id').orderBy('id').forUpdate().execute();
  const since = from ? toInstant(from, zone) : 0;
  const reached = await db
    .selectFrom('ticket_slas')
    .innerJoin('tickets', 'tickets.id', 'ticket_slas.ticket_id')
    .select(sql<number>`created_at / ${sql.lit(DAY)}`.as('day'))
    .distinct()
    .where('applies', '=', 1)
    .where((eb) =>
      eb.or([
        eb('solution_ended_at', 'is', null),
        eb('response_due', '>=', since),
        eb('solution_due', '>=', since),
      ]),
    )
    .orderBy('day', 'desc')
    .execute();
  await recomputeOpenedOn(
    scope,
    reached.map(({ day }) => day),
  );
}

async function followAuthor(scope: Scope, userId: number): Promise<void> {
  const answered = await scope.db
    .selectFrom('ticket_interactions')
    .select('ticket_id as id')
    .distinct()
    .where('user_id', '=', userId)
    .where('internal', '=', 0)
    .orderBy('ticket_id')
    .execute();
  await recomputeDeadlines(scope, idsOf(answered));
}

export const listeners: Listeners = {
  calendarChanged: followCalendar,
  contractsChanged: followContracts,
  clientsMerging: (scope, _duplicate, kept) => followContracts(scope, kept.id),
  userChangedSide: followAuthor,
  steps: { deadlines: deadlinesStep },
};
