import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  teams: { name: 'Time', path: 'teams', fields: { users: { label: 'Membros', table: 'users' } } },
};
