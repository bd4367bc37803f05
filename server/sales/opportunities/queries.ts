import { sql } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { opportunities, type Opportunity, type OpportunityStatusSpan } from '@shared/api/sales/opportunities';
import { sumByCurrency, type Money } from '@shared/domain/pricing';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { present, presentReference, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Db } from '../../db/database';
import { countRows, isAmong, pageRows, refine, toPage, type RowOf } from '../../db/lists';
import { loadCustomers } from '../../catalog/clients/customers';
import { presentStatusLog, selectStatusLogs } from '../../platform/lookups/status-logs';
import { matchesSelection, opportunityCode } from './filters';
import { COUNTS_AS_VALUE } from './proposal-queries';

/** Its sale was made from it, or typed with its CRM id, in full or in the 15 characters that Salesforce shows. */
const SALE_ID = sql<number | null>`coalesce(
  (select id from sales where sales.opportunity_id = opportunities.id),
  (select min(id) from sales
    where sales.sales_force_id in (opportunities.sales_force_id, substr(opportunities.sales_force_id, 1, 15))))`;

const selectOpportunities = (db: Db) =>
  db
    .selectFrom('opportunities')
    .innerJoin('opportunity_statuses as statuses', 'statuses.id', 'opportunities.current_status_id')
    .leftJoin('clients', 'clients.id', 'opportunities.client_id')
    .leftJoin('account_managers as managers', 'managers.id', 'opportunities.manager_id')
    .leftJoin('users', 'users.id', 'managers.user_id')
    .selectAll('opportunities')
    .select(['statuses.name as status_name', 'statuses.color', 'statuses.won', 'statuses.lost'])
    .select(['users.id as user_id', 'users.name as user_name', SALE_ID.as('sale_id')]);

export async function loadPreferredAmounts(
  scope: Scope,
  rows: { id: number }[],
): Promise<(id: number) => Money[]> {
  const preferred = await scope.db
    .selectFrom('proposals')
    .select(['opportunity_id', 'currency', 'amount'])
    .where(COUNTS_AS_VALUE)
    .where(isAmong('opportunity_id', idsOf(rows)))
    .execute();
  const preferredOf = Map.groupBy(preferred, (proposal) => proposal.opportunity_id);
  return (id) => sumByCurrency(preferredOf.get(id) ?? []);
}

async function presentOpportunities(
  scope: Scope,
  rows: RowOf<typeof selectOpportunities>[],
): Promise<Opportunity[]> {
  const customers = await loadCustomers(scope, rows);
  const amountsOf = await loadPreferredAmounts(scope, rows);
  return rows.map((row) => {
    const user = presentReference(row.user_id, row.user_name);
    return present(opportunities.show.response, row, {
      code: opportunityCode(row.id),
      client: customers.get(row.client_id) ?? null,
      status: {
        id: row.current_status_id,
        name: row.status_name,
        color: row.color,
        won: row.won,
        lost: row.lost,
      },
      manager: user && row.manager_id !== null ? { id: row.manager_id, user } : null,
      datetime: toWallTime(row.opened_at, scope.zone),
      amounts: amountsOf(row.id),
      ...presentStamps(row, scope.zone),
    });
  });
}

export async function readOpportunity(scope: Scope, id: number): Promise<Opportunity> {
  const rows = await selectOpportunities(scope.db).where('opportunities.id', '=', id).execute();
  return found((await presentOpportunities(scope, rows))[0]);
}

export async function listOpportunities(
  scope: SignedInScope,
  query: Query<typeof opportunities.list>,
): Promise<Page<Opportunity>> {
  const which = matchesSelection(scope, query);
  const matching = refine(selectOpportunities(scope.db).where(which), query, {
    sorts: {
      code: 'opportunities.id',
      title: { text: 'opportunities.title' },
      client: { text: 'clients.name' },
      manager: { text: 'users.name' },
      status: 'statuses.position',
      created_at: 'opportunities.created_at',
      expected_date: 'opportunities.expected_date',
      id: 'opportunities.id',
    },
    defaultSort: { key: 'created_at', direction: 'desc' },
  });
  const data = await presentOpportunities(scope, await pageRows(matching, query));
  return toPage(data, await countRows(scope.db.selectFrom('opportunities').where(which)), query);
}

/** Newest first. Each status ends where the next begins. */
export async function readStatusHistory(
  { db, zone }: Scope,
  opportunityId: number,
): Promise<OpportunityStatusSpan[]> {
  const rows = await selectStatusLogs(db, 'opportunity', opportunityId).execute();
  const starts = rows.map(({ created_at }) => toWallTime(created_at, zone));
  return rows.map((row, index) => ({
    ...presentStatusLog(row),
    init_date: toWallTime(row.created_at, zone),
    end_date: starts[index - 1] ?? null,
  }));
}
