// Every write to an activity goes through here, so that the slices always match.
import { ENDS_BEFORE_START } from '@shared/api/work/activities';
import { DAY, dayOf, HOUR, type Instant } from '@shared/domain/time';
import { releaseFiles } from '../../core/files';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  linkedIds,
  lockRecord,
  missingReference,
  updateRecord,
  type NewRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { moveExpenses } from '../expenses/changes';
import { assertOpenFrom } from '../closings/lock';
import { ACTIVITY_FILES } from './attachments';
import { fileUnder, type Filing, type SentWork } from './filing';
import { daysTouched, rewriteSlices } from './slices';

type ActivityRow = Row<'activities'>;
export type NewActivity = Omit<NewRecord<'activities'>, keyof Filing> & SentWork;

// Long enough to stop any forgotten timer, short enough to catch most mistyped years.
const MAX_DURATION = 360 * DAY;
const MAX_CLOCK_LEAD = HOUR;

export function durationFault(seconds: number): string | null {
  if (seconds <= 0) return ENDS_BEFORE_START;
  return seconds > MAX_DURATION ? 'Uma atividade não pode durar mais de 360 dias. Confira as datas.' : null;
}

function assertTimes({ now }: Scope, start: Instant, end: Instant | null | undefined): void {
  if (end === null || end === undefined) {
    if (start > now + MAX_CLOCK_LEAD) {
      throw invalid(
        'timestamp_start',
        'O timer não pode começar no futuro. Confira o relógio do computador.',
      );
    }
  } else {
    const fault = durationFault(end - start);
    if (fault) throw invalid('timestamp_end', fault);
  }
}

/** One user's writes take turns, whichever server process they reach. */
export async function lockHoursOf(scope: Scope, userId: number): Promise<void> {
  const user = await scope.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!user) throw missingReference('user_id');
}

/** Reads the activity under its user's lock, so that it cannot change until the transaction ends. */
export async function lockActivity(scope: Scope, id: number): Promise<ActivityRow> {
  await lockHoursOf(scope, found(await findRecord(scope, 'activities', id)).user_id);
  return lockRecord(scope, 'activities', id);
}

export const assertUnlocked = (scope: Scope, { user_id, started_at }: ActivityRow): Promise<void> =>
  assertOpenFrom(scope, user_id, dayOf(started_at, scope.zone));

/** Every version, old and new, must lie in open months. A refusal rolls the whole write back. */
async function reslice(scope: Scope, ...versions: ActivityRow[]): Promise<void> {
  for (const version of versions) await assertUnlocked(scope, version);
  for (const [userId, own] of Map.groupBy(versions, (version) => version.user_id)) {
    await rewriteSlices(
      scope,
      userId,
      own.flatMap((version) => daysTouched(version, scope.zone)),
    );
  }
}

export const runningActivity = ({ db }: Scope, userId: number): Promise<ActivityRow | undefined> =>
  db
    .selectFrom('activities')
    .selectAll()
    .where('user_id', '=', userId)
    .where('ended_at', 'is', null)
    .executeTakeFirst();

/** `before` comes from `lockActivity`. */
export async function updateActivity(
  scope: Scope,
  before: ActivityRow,
  fields: Partial<NewActivity>,
): Promise<void> {
  assertTimes(scope, fields.started_at ?? before.started_at, fields.ended_at ?? before.ended_at);
  if (fields.user_id && fields.user_id !== before.user_id) await lockHoursOf(scope, fields.user_id);
  const filing = await fileUnder(scope, fields, before);
  const after = await updateRecord(scope, 'activities', before.id, { ...fields, ...filing });
  await reslice(scope, before, after);
  await moveExpenses(scope, after);
}

/** `activity` comes from `lockActivity`. */
export async function deleteActivity(scope: Scope, activity: ActivityRow): Promise<void> {
  const fileIds = await linkedIds(scope, ACTIVITY_FILES, activity.id);
  await deleteRecord(scope, 'activities', activity.id);
  await reslice(scope, activity);
  await releaseFiles(scope, fileIds);
}

/** A timer that has not run for a whole second holds no time, and is removed. The caller holds the user's lock. */
export function stopActivity(scope: Scope, running: ActivityRow, at: Instant): Promise<void> {
  if (at <= running.started_at) return deleteActivity(scope, running);
  return updateActivity(scope, running, { ended_at: Math.min(at, running.started_at + MAX_DURATION) });
}

/** Makes room for a timer, and returns where it ends: a start that arrives late never stops a newer timer. */
async function handOver(scope: Scope, { user_id, started_at }: NewActivity): Promise<Instant | null> {
  const running = await runningActivity(scope, user_id);
  if (running && running.started_at > started_at) return running.started_at;
  if (running) await stopActivity(scope, running, started_at);
  return null;
}

/** Without an end it runs. With a UUID that is already stored, that activity is the answer. */
export async function createActivity(scope: Scope, fields: NewActivity): Promise<ActivityRow> {
  await lockHoursOf(scope, fields.user_id);
  const known =
    fields.uuid &&
    (await scope.db.selectFrom('activities').selectAll().where('uuid', '=', fields.uuid).executeTakeFirst());
  if (known && known.user_id !== fields.user_id)
    throw conflict('Este UUID pertence à atividade de outra pessoa.');
  if (known) return known;

  const filing = await fileUnder(scope, fields);
  const ended_at = fields.ended_at ?? (await handOver(scope, fields));
  assertTimes(scope, fields.started_at, ended_at);
  const activity = await insertRecord(scope, 'activities', { ...fields, ...filing, ended_at });
  await reslice(scope, activity);
  return activity;
}
