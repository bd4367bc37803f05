import { sql } from 'kysely';
import { activityTypes, UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import { bestMatches, type Findable } from '../../../platform/search/matching';

export const findable: Findable = {
  kind: 'activity.types',
  calls: activityTypes,
  find: (scope) =>
    bestMatches(
      scope,
      scope.db
        .selectFrom('activity_types')
        .select(['id', 'name as title', sql<null>`null`.as('detail')])
        .where('id', '<>', UNCLASSIFIED_TYPE.id),
      ['name'],
    ),
};
