import { leads } from '@shared/api/sales/leads';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'leads',
  calls: leads,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('leads')
        .innerJoin('lead_statuses as statuses', 'statuses.id', 'leads.status_id')
        .select(['leads.id', 'leads.title', 'statuses.name as detail']),
      ['leads.title', 'leads.company_name', 'leads.contact_name'],
    ),
};
