import { updateRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { revokeTokensOf } from '../../core/tokens';
import { forgetWrongPasswords } from '../attempts/throttle';

/** Every way of changing a password ends here. Only the session of `keptToken` survives; the second factor stays. */
export async function setPassword(
  scope: Scope,
  userId: number,
  password_hash: string,
  keptToken?: string,
): Promise<void> {
  const user = await updateRecord(scope, 'users', userId, { password_hash });
  await revokeTokensOf(scope, userId, keptToken);
  await forgetWrongPasswords(scope, user);
}
