import type { Reply } from '@shared/api/core/endpoint';
import type { twoFactor } from '@shared/api/people/two-factor';
import type { Scope } from '../../core/scope';
import { countRows } from '../../db/lists';

export async function readStatus({ db }: Scope, userId: number): Promise<Reply<typeof twoFactor.status>> {
  const user = await db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select(['users.two_factor_secret', 'roles.requires_two_factor'])
    .where('users.id', '=', userId)
    .executeTakeFirstOrThrow();
  return {
    enabled: user.two_factor_secret !== null,
    required: user.requires_two_factor === 1,
    recovery_codes_left: await countRows(db.selectFrom('two_factor_codes').where('user_id', '=', userId)),
  };
}
