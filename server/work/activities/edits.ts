// Edits that a computer may have queued for days, and may send twice.
import { EDITED_MEANWHILE } from '@shared/api/core/saving';
import type { Body, Reply } from '@shared/api/core/endpoint';
import type { ActivityEdit, activityEdits, EditedFields } from '@shared/api/work/activity-edits';
import { MONTH_CLOSED } from '@shared/api/work/month-closings';
import { MINUTE, toInstant } from '@shared/domain/time';
import type { Permission } from '@shared/permissions';
import { conflict, forbidden, invalid, Refusal } from '../../core/refusals';
import { can, type Scope, type SignedInScope } from '../../core/scope';
import { inSavepoint } from '../../db/savepoint';
import { INVOICED } from '../ledger/invoiced';
import { assertHoursAccess, lockOwnActivity } from './access';
import { createActivity, updateActivity, type LockedActivity, type NewActivity } from './changes';
import { addPiece } from './giving-way';
import { removeRestorably, restoreActivity } from './removed';

type Edit<Action> = Extract<ActivityEdit, { action: Action }>;

function assertCan(scope: SignedInScope, ...anyOf: Permission[]): void {
  if (!anyOf.some((permission) => can(scope, permission))) throw forbidden();
}

const findActivity = ({ db }: Scope, key: number | string) =>
  db
    .selectFrom('activities')
    .select(['id', 'user_id'])
    .where(typeof key === 'number' ? 'id' : 'uuid', '=', key)
    .executeTakeFirst();

async function lockToChange(scope: SignedInScope, key: number | string): Promise<LockedActivity> {
  const stored = await findActivity(scope, key);
  if (!stored) throw conflict('Uma atividade que você alterou não está mais no servidor.');
  const activity = await lockOwnActivity(scope, stored.id);
  if (activity.ended_at !== null) assertCan(scope, 'activities.update');
  return activity;
}

function toColumns(fields: EditedFields, zone: string): Partial<NewActivity> {
  const { timestamp_start, timestamp_end, ...work } = fields;
  return {
    ...work,
    started_at: timestamp_start ? toInstant(timestamp_start, zone) : undefined,
    ended_at: timestamp_end ? toInstant(timestamp_end, zone) : undefined,
  };
}

/** A start typed in whole minutes may have been stored some seconds later, where another activity ends. */
const wasSettled = (stored: number, typed: number | undefined): boolean =>
  typed !== undefined && typed % MINUTE === 0 && stored > typed && stored < typed + MINUTE;

async function change(scope: SignedInScope, edit: Edit<'change'>): Promise<void> {
  const activity = await lockToChange(scope, edit.activity);
  const [set, expected] = [toColumns(edit.set, scope.zone), toColumns(edit.expected, scope.zone)];
  if (wasSettled(activity.started_at, expected.started_at)) expected.started_at = activity.started_at;
  const wasChanged = (name: keyof NewActivity): boolean =>
    expected[name] !== undefined && activity[name] !== expected[name] && activity[name] !== set[name];
  if ((Object.keys(expected) as (keyof NewActivity)[]).some(wasChanged))
    throw conflict(`“${activity.description}” foi alterada em outro lugar antes disso.`, EDITED_MEANWHILE);
  await updateActivity(scope, activity, set, 'exact');
}

async function split(scope: SignedInScope, edit: Edit<'split'>): Promise<void> {
  const activity = await lockToChange(scope, edit.activity);
  if (await findActivity(scope, edit.uuid)) return;
  const { started_at, ended_at, placed, description } = activity;
  const at = toInstant(edit.at, scope.zone);
  if (at <= started_at || at >= (ended_at ?? scope.now + MINUTE))
    throw invalid('at', `Escolha um horário entre o início e o fim de “${description}”.`);
  const isEarlier = edit.new_part === 'earlier' || ended_at === null;
  const kept = isEarlier ? { started_at: at } : { ended_at: at };
  await updateActivity(scope, activity, { ...kept, placed }, 'exact');
  const piece = isEarlier ? { start: started_at, end: at } : { start: at, end: ended_at };
  await addPiece(scope, activity, piece, edit.uuid);
}

async function add(scope: SignedInScope, { uuid, set }: Edit<'add'>): Promise<void> {
  assertCan(scope, 'activities.store', 'activities.timer');
  await createActivity(scope, {
    ...toColumns(set, scope.zone),
    description: set.description,
    started_at: toInstant(set.timestamp_start, scope.zone),
    user_id: scope.actor.id,
    mode: 'manual',
    uuid,
  });
}

async function applyEdit(scope: SignedInScope, edit: ActivityEdit): Promise<void> {
  if (edit.action === 'change') return change(scope, edit);
  if (edit.action === 'split') return split(scope, edit);
  if (edit.action === 'add') return add(scope, edit);
  assertCan(scope, 'activities.destroy');
  const stored = await findActivity(scope, edit.activity);
  if (stored) assertHoursAccess(scope, stored.user_id);
  if (edit.action === 'restore' && !stored) await restoreActivity(scope, edit.activity);
  if (edit.action === 'remove' && stored)
    await removeRestorably(scope, await lockOwnActivity(scope, stored.id));
}

const isFrozen = (error: unknown): error is Refusal =>
  error instanceof Refusal && [MONTH_CLOSED, INVOICED].includes(error.code);

export async function applyEdits(
  scope: SignedInScope,
  { edits, skip_frozen }: Body<typeof activityEdits.apply>,
): Promise<Reply<typeof activityEdits.apply>> {
  const skipped = [];
  for (const [index, edit] of edits.entries()) {
    try {
      await inSavepoint(scope.db, () => applyEdit(scope, edit));
    } catch (error) {
      if (!skip_frozen || !isFrozen(error)) throw error;
      skipped.push({ index, reason: error.message });
    }
  }
  return { skipped };
}
