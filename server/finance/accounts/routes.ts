import { accounts } from '@shared/api/finance/accounts';
import { recordRoutes } from '../../http/record-routes';
import { listAccounts, readAccount } from './queries';

export const routes = recordRoutes(accounts, 'accounts', { list: listAccounts, read: readAccount });
