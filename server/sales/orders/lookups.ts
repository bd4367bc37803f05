import { FIRST_ORDER_STATUS } from '@shared/api/orders';
import { lookupList } from '../../platform/lookups/declaration';

export const orderStatuses = lookupList({
  table: 'order_statuses',
  title: 'Status de pedido',
  area: 'Comercial',
  colored: true,
  protectedIds: [FIRST_ORDER_STATUS],
});
