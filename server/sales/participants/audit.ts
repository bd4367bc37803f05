import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  participant_types: { name: 'Tipo de participante' },
  opportunity_participants: { name: 'Participante de oportunidade' },
  order_participants: { name: 'Participante de pedido' },
};
