import { leads } from '@shared/api/sales/leads';
import { latestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'leads',
  calls: leads,
  find: (scope) =>
    latestMatches(
      scope,
      scope.db
        .selectFrom('leads')
        .innerJoin('lead_statuses as statuses', 'statuses.id', 'leads.status_id')
        .select(['leads.id', 'leads.title', 'statuses.name as detail'])
        .orderBy('leads.id', 'desc'),
      { table: 'leads', columns: ['title', 'company_name', 'contact_name'] },
    ),
};
