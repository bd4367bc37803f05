import { updateRecord, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { revokeTokensOf } from '../../core/tokens';
import { forgetAttempts, loginAllowances } from '../sign-in/throttle';

/** With a second user, whoever sits at the computer could take over a colleague's account. */
export async function ownerMayReset({ db, services }: Scope): Promise<boolean> {
  if (!services.ownerSecret) return false;
  return (await db.selectFrom('users').select('id').where('active', '=', 1).limit(2).execute()).length === 1;
}

export async function setPassword(
  context: Scope & { caller: { address: string } },
  user: Row<'users'>,
  password_hash: string,
): Promise<{ message: string }> {
  await updateRecord(context, 'users', user.id, { password_hash });
  await revokeTokensOf(context, user.id);
  for (const login of [user.email, user.username])
    if (login) await forgetAttempts(context, loginAllowances(login, context.caller.address));
  return { message: 'Senha alterada. Entre com a nova senha.' };
}
