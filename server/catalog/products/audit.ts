import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  products: {
    name: 'Produto',
    path: 'products',
    fields: { provider_id: 'Fabricante', ncm: 'NCM', sku: 'SKU', part_number: 'Part Number' },
  },
};
