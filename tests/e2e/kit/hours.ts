import { activities } from '@shared/api/work/activities';
import { activityTypes } from '@shared/api/work/activity-types';
import { projects } from '@shared/api/work/projects';
import type { TimerWork } from '@shared/timer/state';
import { unwrap } from '../../support/results';
import type { DesktopApp } from './desktop-app';

/** Starts the timer on any project, for tests that are not about the timer's form. */
export async function startTimer(app: DesktopApp, description: string) {
  const [project] = (await app.api(projects.list, { query: { all: 1 } })).data;
  const [type] = (await app.api(activityTypes.list, { query: { active: 1 } })).data;
  const names = { project: project!.name, client: null, type: type!.name };
  const work: TimerWork = { project_id: project!.id, type_id: type!.id, description, names };
  return unwrap(await app.invoke('timer:start', work)).running!;
}

/** The signed-in user's activities with this description, as the server has them. */
export async function storedActivities(app: DesktopApp, description: string) {
  const { current, data } = await app.api(activities.timer, {});
  return [...(current ? [current] : []), ...data].filter((activity) => activity.description === description);
}
