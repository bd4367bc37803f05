import { proposals } from '@shared/api/sales/proposals';
import { partRoutes } from '../../http/part-routes';
import { fileIdOf } from '../../platform/files/changes';
import { OF_OPPORTUNITY } from './changes';
import { readProposals } from './proposal-queries';

export const routes = partRoutes(proposals, {
  table: 'proposals',
  owner: OF_OPPORTUNITY,
  columns: async (scope, { file_url, currency, ...fields }, stored) => ({
    ...fields,
    currency: currency ?? stored?.currency ?? 'BRL',
    file_id: await fileIdOf(scope, 'file_url', file_url),
  }),
  read: readProposals,
});
