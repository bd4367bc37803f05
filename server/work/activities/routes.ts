import { sql } from 'kysely';
import { activities, ENDS_BEFORE_START } from '@shared/api/work/activities';
import { activityEdits } from '@shared/api/work/activity-edits';
import { addDays } from '@shared/domain/calendar';
import { dayOf, toInstant, toWallTime, type Instant } from '@shared/domain/time';
import { whenSettled } from '../../core/backlog';
import { REMOVED } from '../../core/present';
import { forbidden, invalid } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { sheetFile } from '../../platform/exports/sheet-file';
import { route } from '../../http/route';
import { readRunningQuota } from '../contracts/running-quota';
import { readRunningBudget } from '../projects/use';
import { keepUploads, resolveFileUrl } from '../../platform/files/changes';
import { assertHoursAccess, lockOwnActivity } from './access';
import { attachFiles, detachFile } from './attachments';
import { createActivity, deleteActivity, updateActivity } from './changes';
import { applyEdits } from './edits';
import { giveWay } from './giving-way';
import { periodOf, touchesPeriod } from '../ledger/filters';
import { loadUnclassified, summarize } from '../ledger/unclassified';
import { allActivities, listActivities, readActivities, readActivity } from './queries';
import { activityColumns } from './sheet';

const TIMER_HISTORY_DAYS = 30;

/** A time sent back as it was shown keeps its instant, even in the hour that repeats when clocks go back. */
function sentInstant(
  sent: string | null | undefined,
  zone: string,
  stored: Instant | null = null,
): Instant | undefined {
  if (!sent) return undefined;
  return stored !== null && toWallTime(stored, zone) === sent ? stored : toInstant(sent, zone);
}

async function attachByUrl(scope: Scope, activityId: number, url: string | null | undefined): Promise<void> {
  if (url) await attachFiles(scope, activityId, [await resolveFileUrl(scope, 'attachment', url)]);
}

export const routes = [
  route(activities.list, {
    handle: (context) => listActivities(context, context.query),
    export: whenSettled((context, format) =>
      sheetFile(format, {
        title: 'Atividades',
        columns: activityColumns(context.zone),
        batches: allActivities(context, context.query),
      }),
    ),
  }),

  route(activities.show, async (context) => {
    const activity = await readActivity(context, context.params.id);
    assertHoursAccess(context, activity.user_id);
    return activity;
  }),

  route(activities.create, async (context) => {
    const {
      timestamp_start,
      timestamp_end,
      attachment,
      mode,
      user_id = context.actor.id,
      ...work
    } = context.body;
    assertHoursAccess(context, user_id);
    const { id } = await createActivity(context, {
      ...work,
      user_id,
      mode: mode ?? (timestamp_end ? 'manual' : 'auto'),
      started_at: sentInstant(timestamp_start, context.zone) ?? context.now,
      ended_at: sentInstant(timestamp_end, context.zone),
    });
    await attachByUrl(context, id, attachment);
    return readActivity(context, id);
  }),

  route(activities.update, async (context) => {
    const { timestamp_start, timestamp_end, attachment, uuid: _fixed, ...work } = context.body;
    const before = await lockOwnActivity(context, context.params.id);
    assertHoursAccess(context, work.user_id ?? before.user_id);
    if (before.ended_at !== null && !can(context, 'activities.update')) throw forbidden();
    if (before.ended_at !== null && timestamp_end === null) {
      throw invalid('timestamp_end', 'Data e Hora de Fim é requerido', 'required');
    }
    await updateActivity(context, before, {
      ...work,
      started_at: sentInstant(timestamp_start, context.zone, before.started_at),
      ended_at: sentInstant(timestamp_end, context.zone, before.ended_at),
    });
    await attachByUrl(context, before.id, attachment);
    return readActivity(context, before.id);
  }),

  route(activities.remove, async (context) => {
    await deleteActivity(context, await lockOwnActivity(context, context.params.id));
    return REMOVED;
  }),

  route(activities.timer, async (context) => {
    const { query, now, zone, actor } = context;
    const timestamp_start = query.start_date ?? addDays(dayOf(now, zone), -TIMER_HISTORY_DAYS);
    const inPeriod = await touchesPeriod(
      context,
      periodOf({ timestamp_start, timestamp_end: query.end_date }, zone),
    );
    const own = await readActivities(
      context,
      sql`activities.user_id = ${actor.id} and (activities.ended_at is null or ${inPeriod})`,
    );
    const current = own.find((activity) => activity.timestamp_end === null) ?? null;
    return {
      current,
      quota: current && (await readRunningQuota(context, current.id)),
      budget: current && (await readRunningBudget(context, current.id)),
      unclassified: summarize(await loadUnclassified(context, [actor.id])),
      data: own.filter((activity) => activity.timestamp_end !== null),
    };
  }),

  route(activities.giveWay, async (context) => {
    const { ids, timestamp_start, timestamp_end } = context.body;
    const period = {
      start: toInstant(timestamp_start, context.zone),
      end: toInstant(timestamp_end, context.zone),
    };
    if (period.end <= period.start) throw invalid('timestamp_end', ENDS_BEFORE_START);
    await giveWay(context, ids, period);
    return { message: 'Sobreposição desfeita' };
  }),

  route(activityEdits.apply, (context) => applyEdits(context, context.body)),

  route(activities.attach, async (context) => {
    const { id } = await lockOwnActivity(context, context.params.id);
    await attachFiles(context, id, await keepUploads(context, context.uploads));
    return readActivity(context, id);
  }),

  route(activities.detach, async (context) => {
    const { id } = await lockOwnActivity(context, context.params.id);
    await detachFile(context, id, context.params.fileId);
    return REMOVED;
  }),
];
