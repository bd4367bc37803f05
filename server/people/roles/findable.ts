import { sql } from 'kysely';
import { roles } from '@shared/api/people/roles';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'roles',
  calls: roles,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db.selectFrom('roles').select(['id', 'name as title', sql<null>`null`.as('detail')]),
      ['name'],
    ),
};
