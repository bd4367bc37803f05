import type { Row } from '../../core/records';
import { forbidden } from '../../core/refusals';
import { can, type SignedInScope } from '../../core/scope';
import { assertUnlocked, lockActivity } from './changes';

/** `activities.*` covers one's own hours; anyone else's need `activities.all`. */
export function assertHoursAccess(scope: SignedInScope, userId: number): void {
  if (userId !== scope.actor.id && !can(scope, 'activities.all')) throw forbidden();
}

export async function lockOwnActivity(scope: SignedInScope, id: number): Promise<Row<'activities'>> {
  const activity = await lockActivity(scope, id);
  assertHoursAccess(scope, activity.user_id);
  await assertUnlocked(scope, activity);
  return activity;
}
