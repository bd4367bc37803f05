import { dayOf } from '@shared/domain/time';
import { forbidden } from '../../core/refusals';
import { can, type SignedInScope } from '../../core/scope';
import { assertOpenFrom } from '../ledger/frozen';
import { lockActivity, type LockedActivity } from './changes';

/** `activities.*` covers one's own hours; anyone else's need `activities.all`. */
export function assertHoursAccess(scope: SignedInScope, userId: number): void {
  if (userId !== scope.actor.id && !can(scope, 'activities.all')) throw forbidden();
}

export async function lockOwnActivity(scope: SignedInScope, id: number): Promise<LockedActivity> {
  const activity = await lockActivity(scope, id);
  assertHoursAccess(scope, activity.user_id);
  await assertOpenFrom(scope, activity.lock, dayOf(activity.started_at, scope.zone));
  return activity;
}
