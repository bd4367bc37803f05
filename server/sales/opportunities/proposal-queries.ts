import { sql, type SqlBool } from 'kysely';
import type { Proposal } from '@shared/api/sales/proposals';
import { idsOf } from '@shared/domain/rows';
import { agreedLines, type AgreedLine } from '@shared/domain/proposal-lines';
import type { Scope } from '../../core/scope';
import type { RequestScope } from '../../http/route';
import { loadFiles } from '../../platform/files/queries';
import { loadLines } from './proposal-lines';

/** On `proposals`. The CRM's amount stands in for a real proposal, and so is never added to one. */
const IS_SUPERSEDED = sql<SqlBool>`(proposals.sales_force_id is not null and exists (
  select 1 from proposals as typed
  where typed.opportunity_id = proposals.opportunity_id and typed.preferential = 1 and typed.sales_force_id is null))`;

/** On `proposals`: those that add up to their opportunity's value. */
export const COUNTS_AS_VALUE = sql<SqlBool>`(proposals.preferential = 1 and not ${IS_SUPERSEDED})`;

async function readOffers(scope: Scope, opportunityId: number) {
  const rows = await scope.db
    .selectFrom('proposals')
    .select(['id', 'opportunity_id', 'name', 'currency', 'date', 'amount', 'preferential', 'file_id'])
    .select(['valid_until', 'terms', IS_SUPERSEDED.as('superseded')])
    .where('opportunity_id', '=', opportunityId)
    .orderBy('id')
    .execute();
  const linesOf = await loadLines(scope, idsOf(rows));
  return rows.map((row) => ({ ...row, superseded: Boolean(row.superseded), lines: linesOf(row.id) }));
}

export const readAgreedLines = async (scope: Scope, opportunityId: number): Promise<AgreedLine[]> =>
  agreedLines(await readOffers(scope, opportunityId));

export async function readProposals(scope: RequestScope, opportunityId: number): Promise<Proposal[]> {
  const rows = await readOffers(scope, opportunityId);
  const fileOf = await loadFiles(
    scope,
    rows.map(({ file_id }) => file_id),
  );
  return rows.map(({ file_id, ...row }) => ({
    ...row,
    file: fileOf(file_id),
    file_url: fileOf(file_id)?.url ?? null,
  }));
}
