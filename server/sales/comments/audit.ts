import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  opportunity_interactions: {
    name: 'Comentário de oportunidade',
    fields: { text: 'Texto', type_id: HIDDEN },
  },
  order_interactions: { name: 'Interação de pedido', fields: { text: 'Texto' } },
};
