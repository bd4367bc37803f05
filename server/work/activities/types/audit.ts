import type { Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  activity_types: { name: 'Tipo de atividade', path: 'activities/type', fields: { status_id: 'Estado' } },
};
