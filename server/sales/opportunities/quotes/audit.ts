import { TAXES } from '@shared/domain/pricing';
import type { Subjects } from '../../../platform/audit/vocabulary';

export const subjects: Subjects = {
  settings: {
    name: 'Configuração',
    fields: { 'quote_taxes.tax_ipi': 'IPI padrão (%)', 'quote_taxes.tax_cofins': 'COFINS padrão (%)' },
  },
  quotes: { name: 'Cotação' },
  quote_item_types: { name: 'Tipo de item de cotação' },
  quote_items: {
    name: 'Item de cotação',
    fields: {
      quote_id: 'Cotação',
      ncm: 'NCM',
      item_currency: 'Moeda',
      item_amount: { label: 'Valor unitário', kind: 'decimal' },
      ...Object.fromEntries(
        Object.entries(TAXES).map(([tax, name]) => [tax, { label: `${name} (%)`, kind: 'decimal' }]),
      ),
    },
  },
};
