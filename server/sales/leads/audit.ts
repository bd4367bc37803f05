import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  leads: { name: 'Lead', path: 'leads' },
  lead_statuses: { name: 'Status de lead' },
};
