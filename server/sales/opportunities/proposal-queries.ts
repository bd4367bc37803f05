import type { Proposal } from '@shared/api/sales/proposals';
import type { RequestScope } from '../../http/route';
import { loadFiles } from '../../platform/files/queries';

export async function readProposals(scope: RequestScope, opportunityId: number): Promise<Proposal[]> {
  const rows = await scope.db
    .selectFrom('proposals')
    .select(['id', 'opportunity_id', 'name', 'currency', 'date', 'amount', 'preferential', 'file_id'])
    .where('opportunity_id', '=', opportunityId)
    .orderBy('id')
    .execute();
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
