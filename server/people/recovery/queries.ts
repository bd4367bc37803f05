import type { Scope } from '../../core/scope';

/** With a second user, whoever sits at the computer could take over a colleague's account. */
export async function ownerMayReset({ db, services }: Scope): Promise<boolean> {
  if (!services.ownerSecret) return false;
  return (await db.selectFrom('users').select('id').where('active', '=', 1).limit(2).execute()).length === 1;
}
