// Writes to single activities, each followed by the ledger's `reslice`.
import { ENDS_BEFORE_START } from '@shared/api/work/activities';
import { startAfterEnds } from '@shared/domain/free-time';
import { DAY, HOUR, MINUTE, type Instant } from '@shared/domain/time';
import { releaseFiles } from '../../core/files';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  linkedIds,
  lockRecord,
  updateRecord,
  type NewRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { moveExpenses } from '../expenses/changes';
import { assertKeepsInvoiced, assertNotInvoiced } from '../ledger/invoiced';
import { lockHoursOf, type HoursLock } from '../ledger/locks';
import { reslice } from '../ledger/slices';
import { ACTIVITY_FILES } from './attachments';
import { fileUnder, type Filing, type SentWork } from './filing';

type ActivityRow = Row<'activities'>;
export type LockedActivity = ActivityRow & { lock: HoursLock };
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

/** Reads the activity under its user's lock, so that it cannot change until the transaction ends. */
export async function lockActivity(scope: Scope, id: number): Promise<LockedActivity> {
  const lock = await lockHoursOf(scope, found(await findRecord(scope, 'activities', id)).user_id);
  const row = await lockRecord(scope, 'activities', id);
  // Someone may have given the activity to another user while we waited for the lock.
  return { ...row, lock: row.user_id === lock.userId ? lock : await lockHoursOf(scope, row.user_id) };
}

export async function runningActivity({ db }: Scope, lock: HoursLock): Promise<LockedActivity | undefined> {
  const row = await db
    .selectFrom('activities')
    .selectAll()
    .where('user_id', '=', lock.userId)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  return row && { ...row, lock };
}

/** Where a typed start really falls. `ownId` is the activity being changed. */
async function settleStart(
  { db, now }: Scope,
  { user_id, started_at: start, ended_at }: Pick<NewActivity, 'user_id' | 'started_at' | 'ended_at'>,
  ownId = 0,
): Promise<Instant> {
  const ending = await db
    .selectFrom('activities')
    .select('ended_at')
    .where('user_id', '=', user_id)
    .where('id', '<>', ownId)
    .where('ended_at', '>', start)
    .where('ended_at', '<', start + MINUTE)
    .$narrowType<{ ended_at: Instant }>()
    .execute();
  const ends = ending.map((other) => other.ended_at);
  return startAfterEnds({ start, end: ended_at ?? now }, ends);
}

export async function updateActivity(
  scope: Scope,
  before: LockedActivity,
  fields: Partial<NewActivity>,
  times: 'typed' | 'exact' = 'typed',
): Promise<void> {
  const { user_id = before.user_id, started_at: start = before.started_at } = fields;
  const ended_at = fields.ended_at ?? before.ended_at;
  assertTimes(scope, start, ended_at);
  const newOwner = user_id === before.user_id ? null : await lockHoursOf(scope, user_id);
  const filing = await fileUnder(scope, fields, before);
  const keepsStart = start === before.started_at;
  const placed = fields.placed ?? (keepsStart && ended_at === before.ended_at ? before.placed : 0);
  const started_at =
    keepsStart || placed || times === 'exact'
      ? start
      : await settleStart(scope, { user_id, started_at: start, ended_at }, before.id);
  const after = await updateRecord(scope, 'activities', before.id, {
    ...fields,
    ...filing,
    started_at,
    placed,
  });
  await assertKeepsInvoiced(scope, before, after);
  await reslice(scope, before.lock, newOwner ? [before] : [before, after]);
  if (newOwner) await reslice(scope, newOwner, [after]);
  await moveExpenses(scope, after);
}

export async function deleteActivity(scope: Scope, activity: LockedActivity): Promise<void> {
  await assertNotInvoiced(scope, [activity.id]);
  const fileIds = await linkedIds(scope, ACTIVITY_FILES, activity.id);
  await deleteRecord(scope, 'activities', activity.id);
  await reslice(scope, activity.lock, [activity]);
  await releaseFiles(scope, fileIds);
}

/** A timer that has not run for a whole second holds no time, and is removed. */
export function stopActivity(
  scope: Scope,
  running: LockedActivity,
  at: Instant,
  fields: Pick<NewActivity, 'handed_over_at'> = {},
): Promise<void> {
  if (at <= running.started_at) return deleteActivity(scope, running);
  return updateActivity(scope, running, {
    ...fields,
    ended_at: Math.min(at, running.started_at + MAX_DURATION),
  });
}

/** The server's clock went back since this timer started, or the clock that started it was well ahead. */
const isAheadOfClock = ({ now }: Scope, running: ActivityRow): boolean =>
  running.started_at > now + (running.created_at > now ? 0 : MINUTE);

/** Makes room for a timer, and returns where it ends: a start that arrives late never stops a newer timer. */
async function handOver(scope: Scope, lock: HoursLock, started_at: Instant): Promise<Instant | null> {
  const running = await runningActivity(scope, lock);
  if (!running) return null;
  const startsLater = running.started_at > started_at;
  if (startsLater && !isAheadOfClock(scope, running)) return running.started_at;
  // How long a timer ahead of the clock ran is unknown. It keeps one second, for its owner to correct.
  const at = startsLater ? running.started_at + 1 : started_at;
  await stopActivity(scope, running, at, { handed_over_at: at });
  return null;
}

/** Without an end it runs. With a UUID that is already stored, that activity is the answer. */
export async function createActivity(scope: Scope, fields: NewActivity): Promise<ActivityRow> {
  const lock = await lockHoursOf(scope, fields.user_id);
  const known =
    fields.uuid &&
    (await scope.db.selectFrom('activities').selectAll().where('uuid', '=', fields.uuid).executeTakeFirst());
  if (known && known.user_id !== fields.user_id)
    throw conflict('Este UUID pertence à atividade de outra pessoa.');
  if (known) return known;

  const filing = await fileUnder(scope, fields);
  const handed_over_at = fields.ended_at ? null : await handOver(scope, lock, fields.started_at);
  const ended_at = fields.ended_at ?? handed_over_at;
  assertTimes(scope, fields.started_at, ended_at);
  const isTyped = fields.mode === 'manual' && !fields.placed;
  const started_at = isTyped ? await settleStart(scope, fields) : fields.started_at;
  const activity = await insertRecord(scope, 'activities', {
    ...fields,
    ...filing,
    started_at,
    ended_at,
    handed_over_at,
  });
  await reslice(scope, lock, [activity]);
  return activity;
}
