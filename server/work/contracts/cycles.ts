import type { ChargedWork, contracts, CycleUse, RunningQuota } from '@shared/api/work/contracts';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { cycleAt, cyclesOf } from '@shared/domain/contract-cycle';
import { dayOf } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate } from '../../db/lists';
import { contractOnDay } from '../ledger/charging';
import { readContract } from './queries';
import { readTerms, withSpent } from './usage';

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
  const cycles = cyclesOf(terms, ahead?.day ?? today).map((cycle) => ({ ...cycle, contractId: id }));
  return (await withSpent(scope, cycles)).map(({ from, to, quota, spent }) => ({ from, to, quota, spent }));
}

/** Everyone's hours, largest first, with no word of whose they are. */
export async function listChargedWork(
  scope: Scope,
  id: number,
  query: Query<typeof contracts.hours>,
): Promise<Page<ChargedWork>> {
  const { from, to } = cycleAt(await readTerms(scope, id), query.day ?? dayOf(scope.now, scope.zone));
  const sums = scope.db
    .selectFrom('activity_slices')
    .select(({ fn }) => ['project_id', 'ticket_id', fn.sum<number>('seconds').as('seconds')])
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

export async function readRunningQuota(scope: Scope, activityId: number): Promise<RunningQuota | null> {
  const charged = await scope.db
    .selectFrom('activities')
    .select(contractOnDay(dayOf(scope.now, scope.zone)).as('contract_id'))
    .where('id', '=', activityId)
    .executeTakeFirst();
  if (!charged?.contract_id) return null;
  const { id, client, type, cycle } = await readContract(scope, charged.contract_id);
  return { ...found(cycle), contract_id: id, client: client.name, type: type.name };
}
