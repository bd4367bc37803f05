import type { Mapping } from '@shared/api/sales/mappings';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { RequestScope } from '../../http/route';
import { loadFiles } from '../../platform/files/queries';

export async function readMappings(scope: RequestScope, opportunityId: number): Promise<Mapping[]> {
  const rows = await scope.db
    .selectFrom('mappings')
    .innerJoin('providers', 'providers.id', 'mappings.provider_id')
    .leftJoin('users', 'users.id', 'mappings.user_id')
    .selectAll('mappings')
    .select(['providers.name as provider_name', 'users.name as user_name'])
    .where('opportunity_id', '=', opportunityId)
    .orderBy('mappings.id')
    .execute();
  const fileOf = await loadFiles(
    scope,
    rows.map(({ file_id }) => file_id),
  );
  return rows.map((row) => ({
    id: row.id,
    opportunity_id: row.opportunity_id,
    provider_id: row.provider_id,
    provider: { id: row.provider_id, name: row.provider_name },
    code: row.code,
    date: row.date,
    expires_at: row.expires_at,
    file: fileOf(row.file_id),
    attachment_url: fileOf(row.file_id)?.url ?? null,
    user: presentReference(row.user_id, row.user_name),
    created_at: toWallTime(row.created_at, scope.zone),
  }));
}
