import { FIRST_ORDER_STATUS } from '@shared/api/sales/orders';
import { lookupList } from '../../platform/lookups/declaration';

export const orderStatuses = lookupList({
  table: 'order_statuses',
  title: 'Status de pedido',
  area: 'Comercial',
  colored: true,
  protectedIds: [FIRST_ORDER_STATUS],
  columns: [
    {
      name: 'cancelled',
      label: 'Cancelado',
      kind: 'flag',
      hint: 'Um pedido cancelado libera os itens da venda.',
    },
  ],
});
