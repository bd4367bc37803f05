import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  account_managers: { name: 'Gerente de conta', path: 'account-managers' },
};
