import { opportunities } from '@shared/api/sales/opportunities';
import { latestMatches, type Findable } from '../../platform/search/matching';
import { hasCode, opportunityCode } from './filters';

export const findable: Findable = {
  kind: 'opportunities',
  calls: opportunities,
  async find(scope) {
    const rows = scope.db
      .selectFrom('opportunities')
      .leftJoin('clients', 'clients.id', 'opportunities.client_id')
      .select(['opportunities.id', 'opportunities.title', 'clients.name as detail'])
      .orderBy('opportunities.id', 'desc');
    const byCode = await rows.where(hasCode(scope.search)).execute();
    const byWords = await latestMatches(scope, rows, {
      table: 'opportunities',
      columns: ['title'],
      related: (having) => ({ client_id: having('clients', 'name') }),
    });
    return [...byCode, ...byWords.filter(({ id }) => id !== byCode[0]?.id)].map(({ id, title, detail }) => ({
      id,
      title,
      detail: [opportunityCode(id), detail].filter(Boolean).join(' · '),
    }));
  },
};
