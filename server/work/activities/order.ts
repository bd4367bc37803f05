import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { activities } from '@shared/api/work/activities';
import type { Query } from '@shared/api/core/endpoint';
import { EVERY_ROW, refine } from '../../db/lists';

type ActivityQuery = Query<typeof activities.list>;

const NAMED_IN = new Map([
  ['user', 'users'],
  ['client', 'clients'],
  ['project', 'projects'],
  ['type', 'activity_types'],
]);

/** `rows` selects from `activities`. A name to sort by is folded once, rather than once for each of its activities. */
export function sortActivities<DB, TB extends keyof DB, Row>(
  rows: SelectQueryBuilder<DB, TB, Row>,
  { sort }: ActivityQuery,
): SelectQueryBuilder<DB, TB, Row> {
  const table = sort && NAMED_IN.get(sort.key);
  const joined = table
    ? (rows.leftJoin(
        sql`(select id, fold(name) as folded from ${sql.table(table)} limit ${EVERY_ROW})`.as('named'),
        (join) => join.on(sql<SqlBool>`named.id = ${sql.ref(`activities.${sort.key}_id`)}`),
      ) as typeof rows)
    : rows;
  const name = sql`named.folded`;
  return refine(
    joined,
    { sort },
    {
      sorts: {
        timestamp_start: sql`activities.started_at`,
        timestamp_end: sql`activities.ended_at`,
        description: sql`fold(activities.description)`,
        user: name,
        client: name,
        project: name,
        type: name,
        total: sql`activities.ended_at - activities.started_at`,
        id: sql`activities.id`,
      },
      defaultSort: { key: 'timestamp_start', direction: 'desc' },
    },
  );
}
