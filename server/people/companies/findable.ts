import { companies } from '@shared/api/people/companies';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'companies',
  calls: companies,
  find: (scope) =>
    bestMatches(scope, scope.db.selectFrom('companies').select(['id', 'name as title', 'title as detail']), [
      'name',
      'title',
      'cnpj',
    ]),
};
