import { sql, type SqlBool } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { NextStep, nextSteps } from '@shared/api/sales/prospects';
import { dayOf } from '@shared/domain/time';
import { can, type SignedInScope } from '../../core/scope';
import { paginateAll } from '../../db/lists';
import { matchesSelection } from '../opportunities/filters';

const DISCARDED_LEAD = 5;

/** A step whose planner has left is everyone's, so that it is not forgotten. */
const isPlannedBy = (userId: number) => sql<SqlBool>`(next_step_user_id = ${userId}
  or not exists (select 1 from users where users.id = next_step_user_id and users.active = 1))`;

export async function listNextSteps(
  scope: SignedInScope,
  query: Query<typeof nextSteps>,
): Promise<Page<NextStep>> {
  const { db, actor } = scope;
  const wanted = {
    leads: sql<SqlBool>`status_id <> ${DISCARDED_LEAD} and ${isPlannedBy(actor.id)}`,
    opportunities: sql<SqlBool>`current_status_id not in (select id from opportunity_statuses where lost = 1)
      and (${isPlannedBy(actor.id)} or ${matchesSelection(scope, { mine: 1 })})`,
  };
  const steps: NextStep[] = [];
  for (const resource of ['leads', 'opportunities'] as const) {
    if (!can(scope, `${resource}.show`)) continue;
    const rows = await db
      .selectFrom(resource)
      .select(['id as record_id', 'title', 'next_step', 'next_step_on'])
      .where('next_step_on', '<=', query.due ? dayOf(scope.now, scope.zone) : '9999-12-31')
      .where(wanted[resource])
      .$narrowType<{ next_step: string; next_step_on: string }>()
      .orderBy('id')
      .execute();
    steps.push(...rows.map((row) => ({ ...row, resource })));
  }
  return paginateAll(
    steps.toSorted((a, b) => a.next_step_on.localeCompare(b.next_step_on)),
    query,
  );
}
