import type { Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  provider_types: { name: 'Tipo de fornecedor', path: 'provider/types' },
};
