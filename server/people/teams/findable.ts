import { teams } from '@shared/api/people/teams';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'teams',
  calls: teams,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db.selectFrom('teams').select(['id', 'name as title', 'description as detail']),
      ['name', 'description'],
    ),
};
