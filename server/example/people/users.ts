import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { roleId } from '../../people/roles/queries';
import { EXAMPLE_PEOPLE } from '../../people/installation/example-accounts';
import { backThen } from '../kit/helpers';

export async function fillUsers(scope: Scope, passwordHash: string): Promise<void> {
  const firstClient = await scope.db
    .selectFrom('clients')
    .select('id')
    .orderBy('id')
    .executeTakeFirstOrThrow();
  for (const { name, email, role } of EXAMPLE_PEOPLE) {
    await insertRecord(backThen(scope, 92), 'users', {
      name,
      email,
      username: email,
      password_hash: passwordHash,
      role_id: await roleId(scope.db, role),
      client_id: role === 'client' ? firstClient.id : null,
    });
  }
}
