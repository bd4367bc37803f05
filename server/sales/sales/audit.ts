import { LINE_TYPES } from '@shared/api/core/commercial';
import { HIDDEN, type Fields, type Subjects } from '../../platform/audit/vocabulary';

const LINE: Fields = {
  type: { label: 'Tipo', values: LINE_TYPES },
  unit_price: { label: 'Preço unitário', kind: 'decimal' },
  amount: { label: 'Total', kind: 'decimal' },
  unit_cost_price: { label: 'Custo unitário', kind: 'decimal' },
  amount_cost_price: { label: 'Custo total', kind: 'decimal' },
  cost_known: { label: 'Custo informado', kind: 'flag' },
  price_fraction: HIDDEN,
  cost_fraction: HIDDEN,
};

export const subjects: Subjects = {
  sales: {
    name: 'Venda',
    path: 'sales',
    fields: {
      author_id: 'Vendedor',
      sold_at: { label: 'Data', kind: 'instant' },
      follows_crm: { label: 'Segue o Salesforce', kind: 'flag' },
      accepted_difference: 'Diferença aceita',
    },
  },
  sale_statuses: { name: 'Status de venda', fields: { cancelled: { label: 'Cancelada', kind: 'flag' } } },
  sale_items: { name: 'Item de venda', fields: { ...LINE, service_order_item_id: 'Item de pedido' } },
  order_items: { name: 'Item de pedido', fields: { ...LINE, sale_item_id: 'Item de venda' } },
};
