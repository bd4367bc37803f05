import { activities } from '@shared/api/work/activities';
import { formatDay } from '@shared/domain/calendar';
import { dayOf } from '@shared/domain/time';
import { latestMatches, type Findable } from '../../platform/search/matching';

export const findable: Findable = {
  kind: 'activities',
  calls: activities,
  async find(scope) {
    const own = scope.db
      .selectFrom('activities')
      .leftJoin('projects', 'projects.id', 'activities.project_id')
      .select(['activities.id', 'activities.description as title', 'projects.name as detail', 'started_at'])
      .where('activities.user_id', '=', scope.actor.id)
      .where('ended_at', 'is not', null)
      .orderBy('ended_at', 'desc');
    const matches = await latestMatches(scope, own, { table: 'activities', columns: ['description'] });
    return matches.map(({ id, title, detail, started_at }) => ({
      id,
      title,
      detail: [formatDay(dayOf(started_at, scope.zone)), detail].filter(Boolean).join(' · '),
    }));
  },
};
