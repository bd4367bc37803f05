import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  account_managers: { name: 'Gerente de conta', path: 'account-managers' },
};
