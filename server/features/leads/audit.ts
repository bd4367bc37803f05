import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  leads: { name: 'Lead', path: 'leads' },
  lead_statuses: { name: 'Status de lead' },
};
