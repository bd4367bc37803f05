// Hours that have no project or ticket yet. With no client, they reach no contract and no invoice.
import { sql, type Expression, type SqlBool } from 'kysely';
import { UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import type { UnclassifiedHours } from '@shared/api/work/activities';
import { sumOf } from '@shared/domain/rows';
import { overlapSeconds, type Interval } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';

export interface Unclassified extends Interval {
  id: number;
  user_id: number;
  billable: number;
  isRunning: boolean;
}

/** The id is a literal, or neither database would use the partial index. */
export const isUnclassifiedIn = (table: 'activities' | 'activity_slices'): Expression<SqlBool> =>
  sql`${sql.ref(`${table}.type_id`)} = ${sql.lit(UNCLASSIFIED_TYPE.id)}`;

/** These users', or everyone's, oldest first. They are few, since no closed month holds any. */
export async function loadUnclassified({ db, now }: Scope, userIds?: number[]): Promise<Unclassified[]> {
  const rows = await db
    .selectFrom('activities')
    .select(['id', 'user_id', 'billable', 'started_at', 'ended_at'])
    .where(isUnclassifiedIn('activities'))
    .$if(userIds !== undefined, (all) => all.where(isAmong('user_id', userIds ?? [])))
    .execute();
  return rows
    .map(({ started_at: start, ended_at, ...row }) => ({
      ...row,
      start,
      end: ended_at ?? Math.max(now, start + 1),
      isRunning: ended_at === null,
    }))
    .toSorted((a, b) => a.start - b.start);
}

const ALL_TIME: Interval = { start: -Infinity, end: Infinity };

/** Null when none touches the period. As in every total, a running activity adds no seconds. */
export function summarize(all: Unclassified[], period = ALL_TIME): UnclassifiedHours | null {
  const inside = all.filter((each) => overlapSeconds(each, period) > 0);
  if (!inside[0]) return null;
  return {
    count: inside.length,
    seconds: sumOf(inside, (each) => (each.isRunning ? 0 : overlapSeconds(each, period))),
    first_id: inside[0].id,
  };
}
