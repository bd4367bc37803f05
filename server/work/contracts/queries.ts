import { sql } from 'kysely';
import { contracts, type Contract, type CycleUse } from '@shared/api/work/contracts';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { Day } from '@shared/domain/calendar';
import { dayOf, HOUR, periodEnd, toInstant } from '@shared/domain/time';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { paginate, refine, type RowOf } from '../../db/lists';
import { withTerms } from '../ledger/terms';
import { withBalances, type CycleBalance } from './usage';

const selectContracts = (db: Db) =>
  db
    .selectFrom('contracts')
    .innerJoin('clients', 'clients.id', 'contracts.client_id')
    .innerJoin('contract_types as types', 'types.id', 'contracts.type_id')
    .leftJoin('products', 'products.id', 'contracts.product_id')
    .leftJoin('sla_policies', 'sla_policies.id', 'contracts.sla_policy_id')
    .selectAll('contracts')
    .select('sla_policies.name as sla_policy_name')
    .select(['clients.name as client_name', 'types.name as type_name', 'products.name as product_name']);

const periodOn = (day: Day) => sql`coalesce((
  select period from contract_quotas
  where contract_id = contracts.id and period is not null
    and (starts_on <= ${day} or starts_on <= contracts.start_date) and starts_on <= contracts.finish_date
  order by starts_on desc limit 1), contracts.period)`;

export const presentCycle = ({ from, to, quota, carried, spent }: CycleBalance): CycleUse => ({
  from,
  to,
  quota: quota + carried,
  carried,
  spent,
});

async function presentContracts(
  scope: Scope,
  rows: RowOf<typeof selectContracts>[],
  day: Day,
): Promise<Contract[]> {
  const counted = await withBalances(scope, await withTerms(scope, rows), { from: day, to: day });
  return counted.flatMap((row) =>
    row.balances.map((cycle) =>
      present(contracts.show.response, row, {
        client: { id: row.client_id, name: row.client_name },
        type: { id: row.type_id, name: row.type_name },
        product: presentReference(row.product_id, row.product_name),
        sla_policy: presentReference(row.sla_policy_id, row.sla_policy_name),
        period: cycle.period,
        hours_qty: cycle.agreed / HOUR,
        hours_spent: cycle.spent / HOUR,
        cycle: presentCycle(cycle),
        ...presentStamps(row, scope.zone),
      }),
    ),
  );
}

export async function readContract(
  scope: Scope,
  id: number,
  day = dayOf(scope.now, scope.zone),
): Promise<Contract> {
  const rows = await selectContracts(scope.db).where('contracts.id', '=', id).execute();
  return found((await presentContracts(scope, rows, day))[0]);
}

export function listContracts(scope: Scope, query: Query<typeof contracts.list>): Promise<Page<Contract>> {
  const { db, now, zone } = scope;
  const { start_date, end_date } = query;
  const firstDay = dayOf(start_date ? toInstant(start_date, zone) : now, zone);
  let inForce = selectContracts(db);
  if (start_date) inForce = inForce.where('contracts.finish_date', '>=', firstDay);
  if (end_date)
    inForce = inForce.where('contracts.start_date', '<=', dayOf(periodEnd(end_date, zone) - 1, zone));
  const matching = refine(inForce, query, {
    search: ['clients.name', 'types.name', 'products.name'],
    filters: { 'contracts.client_id': query.client_id, 'contracts.type_id': query.type_id },
    sorts: {
      client: { text: 'clients.name' },
      type: { text: 'types.name' },
      start_date: 'contracts.start_date',
      finish_date: 'contracts.finish_date',
      period: periodOn(firstDay),
      id: 'contracts.id',
    },
    defaultSort: { key: 'client', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => presentContracts(scope, rows, firstDay));
}
