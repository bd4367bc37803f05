import type { Subjects } from '../../platform/audit/vocabulary';
import { PROSPECT_FIELDS } from '../prospects/words';

export const subjects: Subjects = {
  opportunities: {
    name: 'Oportunidade',
    path: 'opportunities',
    fields: {
      current_status_id: 'Status',
      manager_id: 'Gerente',
      opened_at: { label: 'Data', kind: 'instant' },
      expected_date: { label: 'Data prevista', kind: 'day' },
      notes: 'Descrição',
      lead_id: 'Lead',
      products_sale_id: 'Venda dos produtos',
      ...PROSPECT_FIELDS,
    },
  },
  opportunity_statuses: {
    name: 'Status de oportunidade',
    fields: { won: { label: 'Ganha', kind: 'flag' }, lost: { label: 'Perdida', kind: 'flag' } },
  },
  opportunity_status_logs: { name: 'Mudança de status de oportunidade' },
};
