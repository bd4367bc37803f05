import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  mappings: {
    name: 'Mapeamento',
    fields: { code: 'Número', expires_at: { label: 'Validade', kind: 'day' }, user_id: 'Mapeado por' },
  },
};
