import type { Subjects } from '../audit/vocabulary';

export const subjects: Subjects = {
  participant_types: { name: 'Tipo de participante' },
  opportunity_participants: { name: 'Participante de oportunidade' },
  order_participants: { name: 'Participante de pedido' },
};
