import { insertRecord } from '../../core/records';
import { EXAMPLE_PEOPLE } from '../accounts';
import { backThen, type ExampleStep } from '../kit';
import { roleId } from '../../people/roles/queries';

export const example: ExampleStep = {
  order: 20,
  async fill(scope, { passwordHash }) {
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
  },
};
