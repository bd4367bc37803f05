import { LINE_TYPES } from '@shared/api/core/commercial';
import type { Fields, Subjects } from '../../platform/audit/vocabulary';

const LINE: Fields = {
  type: { label: 'Tipo', values: LINE_TYPES },
  unit_price: { label: 'Preço unitário', kind: 'decimal' },
  amount: { label: 'Total', kind: 'decimal' },
  unit_cost_price: { label: 'Custo unitário', kind: 'decimal' },
  amount_cost_price: { label: 'Custo total', kind: 'decimal' },
};

export const subjects: Subjects = {
  sales: {
    name: 'Venda',
    path: 'sales',
    fields: { author_id: 'Vendedor', sold_at: { label: 'Data', kind: 'instant' } },
  },
  sale_statuses: { name: 'Status de venda' },
  sale_items: { name: 'Item de venda', fields: { ...LINE, service_order_item_id: 'Item de pedido' } },
  order_items: { name: 'Item de pedido', fields: LINE },
};
