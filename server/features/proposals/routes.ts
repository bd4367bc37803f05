import { proposals } from '@shared/api/opportunity-parts';
import { partRoutes } from '../../http/part-routes';
import { fileIdOf } from '../files/changes';
import { loadFiles } from '../files/queries';
import { OF_OPPORTUNITY } from '../opportunities/changes';

export const routes = partRoutes(proposals, {
  table: 'proposals',
  owner: OF_OPPORTUNITY,
  columns: async (scope, { file_url, currency, ...fields }, stored) => ({
    ...fields,
    currency: currency ?? stored?.currency ?? 'BRL',
    file_id: await fileIdOf(scope, 'file_url', file_url),
  }),
  async read(scope, opportunityId) {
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
  },
});
