import type { Subjects } from '../../platform/audit/vocabulary';
import { PROSPECT_FIELDS } from '../prospects/words';

export const subjects: Subjects = {
  leads: { name: 'Lead', path: 'leads', fields: PROSPECT_FIELDS },
  lead_statuses: { name: 'Status de lead' },
};
