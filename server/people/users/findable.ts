import { users } from '@shared/api/people/users';
import { bestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'users',
  calls: users,
  find: (scope) =>
    bestMatches(scope, scope.db.selectFrom('users').select(['id', 'name as title', 'email as detail']), [
      'name',
      'email',
      'username',
    ]),
};
