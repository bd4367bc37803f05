import { sql } from 'kysely';
import type { ChargedWork, contracts, CycleUse } from '@shared/api/work/contracts';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { cycleAt } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Scope } from '../../core/scope';
import { paginate } from '../../db/lists';
import { readTerms } from '../ledger/terms';
import { presentCycle } from './queries';
import { withBalances } from './usage';

/** Up to today's, or to a later one that already holds hours. */
export async function listCycles(scope: Scope, id: number): Promise<CycleUse[]> {
  const terms = await readTerms(scope, id);
  const today = dayOf(scope.now, scope.zone);
  const ahead = await scope.db
    .selectFrom('activity_slices')
    .select('day')
    .where('contract_id', '=', id)
    .where('day', '>', today)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  const counted = await withBalances(scope, [terms], { from: terms.start_date, to: ahead?.day ?? today });
  return counted.flatMap(({ balances }) => balances.map(presentCycle));
}

/** Everyone's charged time, largest first, with no word of whose they are. */
export async function listChargedWork(
  scope: Scope,
  id: number,
  query: Query<typeof contracts.hours>,
): Promise<Page<ChargedWork>> {
  const { from, to } = cycleAt(await readTerms(scope, id), query.day ?? dayOf(scope.now, scope.zone));
  const sums = scope.db
    .selectFrom('activity_slices')
    .select(['project_id', 'ticket_id', sql<number>`sum(seconds + adjustment)`.as('seconds')])
    .where('contract_id', '=', id)
    .where('day', '>=', from)
    .where('day', '<=', to)
    .groupBy(['project_id', 'ticket_id']);
  const named = scope.db
    .selectFrom(sums.as('sums'))
    .leftJoin('projects', 'projects.id', 'sums.project_id')
    .leftJoin('tickets', 'tickets.id', 'sums.ticket_id')
    .select(['sums.project_id', 'projects.name', 'sums.ticket_id', 'tickets.title', 'sums.seconds'])
    .orderBy('sums.seconds', 'desc')
    .orderBy('sums.project_id')
    .orderBy('sums.ticket_id');
  return paginate(named, query, (rows) =>
    rows.map((row) => ({
      project: presentReference(row.project_id, row.name),
      ticket: presentReference(row.ticket_id, row.title),
      seconds: row.seconds,
    })),
  );
}
