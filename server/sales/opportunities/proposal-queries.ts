import { sql, type SqlBool } from 'kysely';
import type { Proposal } from '@shared/api/sales/proposals';
import type { RequestScope } from '../../http/route';
import { loadFiles } from '../../platform/files/queries';

/** On `proposals`. The CRM's amount stands in for a real proposal, and so is never added to one. */
const IS_SUPERSEDED = sql<SqlBool>`(proposals.sales_force_id is not null and exists (
  select 1 from proposals as typed
  where typed.opportunity_id = proposals.opportunity_id and typed.preferential = 1 and typed.sales_force_id is null))`;

/** On `proposals`: those that add up to their opportunity's value. */
export const COUNTS_AS_VALUE = sql<SqlBool>`(proposals.preferential = 1 and not ${IS_SUPERSEDED})`;

export async function readProposals(scope: RequestScope, opportunityId: number): Promise<Proposal[]> {
  const rows = await scope.db
    .selectFrom('proposals')
    .select(['id', 'opportunity_id', 'name', 'currency', 'date', 'amount', 'preferential', 'file_id'])
    .select(IS_SUPERSEDED.as('superseded'))
    .where('opportunity_id', '=', opportunityId)
    .orderBy('id')
    .execute();
  const fileOf = await loadFiles(
    scope,
    rows.map(({ file_id }) => file_id),
  );
  return rows.map(({ file_id, ...row }) => ({
    ...row,
    superseded: Boolean(row.superseded),
    file: fileOf(file_id),
    file_url: fileOf(file_id)?.url ?? null,
  }));
}
