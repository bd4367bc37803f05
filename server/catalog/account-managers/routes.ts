import { accountManagers } from '@shared/api/catalog/account-managers';
import { REMOVED } from '../../core/present';
import { deleteRecord, findRecord, insertRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { route } from '../../http/route';
import { listAccountManagers, readAccountManager } from './queries';

async function assertInternal(scope: Scope, userId: number | undefined): Promise<void> {
  if (userId && (await findRecord(scope, 'users', userId))?.client_id) {
    throw invalid('user_id', 'Um usuário de cliente não pode ser gerente de conta');
  }
}

export const routes = [
  route(accountManagers.list, (context) => listAccountManagers(context, context.query)),

  route(accountManagers.show, (context) => readAccountManager(context, context.params.id)),

  route(accountManagers.create, async (context) => {
    await assertInternal(context, context.body.user_id);
    const { id } = await insertRecord(context, 'account_managers', context.body);
    return readAccountManager(context, id);
  }),

  route(accountManagers.update, async (context) => {
    await assertInternal(context, context.body.user_id);
    const { id } = await updateRecord(context, 'account_managers', context.params.id, context.body);
    return readAccountManager(context, id);
  }),

  route(accountManagers.remove, async (context) => {
    await deleteRecord(context, 'account_managers', context.params.id);
    return REMOVED;
  }),
];
