import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { backThen, peopleIn } from '../kit/helpers';

export async function fillAccountManagers(scope: Scope): Promise<void> {
  const then = backThen(scope, 90);
  for (const { id } of await peopleIn(scope, 'sales')) {
    await insertRecord(then, 'account_managers', { user_id: id });
  }
  const keyClients = await scope.db.selectFrom('clients').select('id').orderBy('id').limit(2).execute();
  for (const { id: user_id } of await peopleIn(scope, 'manager')) {
    for (const { id: client_id } of keyClients) {
      await insertRecord(then, 'account_managers', { user_id, client_id });
    }
  }
}
