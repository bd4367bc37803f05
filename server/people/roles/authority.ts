// Nobody grants a permission that they do not hold, or touches a user or role that holds one.
import { ADMIN_ROLE } from '@shared/permissions';
import { permissionsOf, type Grants } from '../../core/grants';
import { lockRecord, type Locked } from '../../core/records';
import { forbidden, refusal } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import { roleId } from './queries';

export type Authority = Locked<{
  /** Refuses a role that holds more than the actor's. */
  assertCovered: (role: Grants, message?: string) => void;
}>;

function covers(own: Grants, other: Grants): boolean {
  if (own.slug === ADMIN_ROLE) return true;
  // Even a role with every permission lacks those that later versions will give the administrator.
  if (other.slug === ADMIN_ROLE) return false;
  const held = new Set(permissionsOf(own));
  return permissionsOf(other).every((permission) => held.has(permission));
}

/**
 * Makes changes to users and roles take turns, so that what one checks still holds when it commits.
 * The actor's role is read again, since the change before may have been to it.
 */
export async function lockAuthority(scope: SignedInScope): Promise<Authority> {
  await lockRecord(scope, 'roles', await roleId(scope.db, ADMIN_ROLE));
  const own = await scope.db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select(['roles.slug', 'roles.permissions'])
    .where('users.id', '=', scope.actor.id)
    .where('users.active', '=', 1)
    .where('users.client_id', 'is', null)
    .executeTakeFirst();
  if (!own) throw forbidden();
  const assertCovered: Authority['assertCovered'] = (role, message) => {
    if (!covers(own, role)) throw refusal(403, 'BEYOND_OWN_PERMISSIONS', message);
  };
  return { assertCovered } as Authority;
}
