// Asking a signed-in user for their password again, before a change to how they sign in.
import { verifyPassword } from '../../core/passwords';
import { findRecord, lockRecord, type LockedRow } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { forgetAttempts, ownPasswordAllowances, spendAttempt } from './throttle';

/** A route's `prepare` step. */
export type Preparing = SignedInScope & { write: (work: (scope: Scope) => Promise<void>) => Promise<void> };

export interface CheckedPassword {
  field: string;
  hash: string | undefined;
}

const wrongPassword = (field: string): Error => invalid(field, 'Senha Atual incorreta');

/** Slow, and so done before the transaction, which then begins with `lockOwnUser`. */
export async function checkOwnPassword(
  { db, actor, write }: Preparing,
  field: string,
  password: string,
): Promise<CheckedPassword> {
  await write((scope) => spendAttempt(scope, ownPasswordAllowances(actor.id)));
  const hash = (await findRecord({ db }, 'users', actor.id))?.password_hash;
  if (!(await verifyPassword(password, hash))) throw wrongPassword(field);
  return { field, hash };
}

export async function lockOwnUser(
  scope: SignedInScope,
  { field, hash }: CheckedPassword,
): Promise<LockedRow<'users'>> {
  const user = await lockRecord(scope, 'users', scope.actor.id);
  // An administrator may have reset the password while the old one was being checked.
  if (user.password_hash !== hash) throw wrongPassword(field);
  await forgetAttempts(scope, ownPasswordAllowances(user.id));
  return user;
}
