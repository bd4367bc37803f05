import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  ticket_executors: { name: 'Executor de ticket' },
  ticket_teams: { name: 'Time de ticket' },
};
