import { saleItems } from '@shared/api/sales/sales';
import { conflict } from '../../core/refusals';
import { partRoutes } from '../../http/part-routes';
import { assertOrderable } from '../orders/changes';
import { lineColumns } from '../lines';
import { readSaleItems } from './queries';

export const routes = partRoutes(saleItems, {
  table: 'sale_items',
  owner: { table: 'sales', column: 'sale_id', param: 'saleId' },
  read: (scope, saleId) => readSaleItems(scope, [saleId]),
  columns(_scope, { service_order_item_id, ...sent }, stored) {
    const links = stored && service_order_item_id && service_order_item_id !== stored.service_order_item_id;
    if (links) assertOrderable(stored);
    return { ...lineColumns(sent, stored), service_order_item_id: links ? service_order_item_id : undefined };
  },
  assertRemovable({ service_order_item_id }) {
    if (service_order_item_id)
      throw conflict('Este item está em um pedido. Tire-o do pedido antes de removê-lo.');
  },
});
