import {
  activityType,
  UNCLASSIFIED_TYPE,
  type ActivityType,
  type activityTypes,
} from '@shared/api/work/activity-types';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentReference, presentStamps } from '../../../core/present';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import type { Db } from '../../../db/database';
import { paginate, refine, type RowOf } from '../../../db/lists';

const selectTypes = (db: Db) =>
  db
    .selectFrom('activity_types as types')
    .leftJoin('project_statuses as statuses', 'statuses.id', 'types.status_id')
    .where('types.id', '<>', UNCLASSIFIED_TYPE.id)
    .selectAll('types')
    .select(['statuses.name as status_name', 'statuses.color as status_color']);

function presentType(row: RowOf<typeof selectTypes>, zone: string): ActivityType {
  const status = presentReference(row.status_id, row.status_name);
  return present(activityType, row, {
    status: status && { ...status, color: row.status_color },
    ...presentStamps(row, zone),
  });
}

export async function readActivityType({ db, zone }: Scope, id: number): Promise<ActivityType> {
  return presentType(found(await selectTypes(db).where('types.id', '=', id).executeTakeFirst()), zone);
}

export function listActivityTypes(
  { db, zone }: Scope,
  query: Query<typeof activityTypes.list>,
): Promise<Page<ActivityType>> {
  const rows = refine(selectTypes(db), query, {
    search: ['types.name', 'statuses.name'],
    filters: { 'types.status_id': query.status_id, 'types.active': query.active },
    sorts: {
      name: { text: 'types.name' },
      status: 'statuses.position',
      active: 'types.active',
      id: 'types.id',
    },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentType(row, zone)));
}
