import { accountTypes } from '@shared/api/finance/accounts';
import { recordRoutes } from '../../http/record-routes';
import { listAccountTypes, readAccountType } from './type-queries';

export const routes = recordRoutes(accountTypes, 'account_types', {
  list: listAccountTypes,
  read: readAccountType,
});
