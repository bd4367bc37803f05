import { saleItems } from '@shared/api/sales/sales';
import { findRecord } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import { partRoutes } from '../../http/part-routes';
import { route } from '../../http/route';
import { findCopy, linkCopy, matchCopy } from '../orders/copies';
import { lineColumns } from '../lines';
import { readSaleItems } from './queries';

export const routes = [
  ...partRoutes(saleItems, {
    table: 'sale_items',
    owner: { table: 'sales', column: 'sale_id', param: 'saleId' },
    read: (scope, saleId) => readSaleItems(scope, [saleId]),
    async columns(scope, { service_order_item_id, ...sent }, stored) {
      if (stored && service_order_item_id) await linkCopy(scope, stored, service_order_item_id);
      return lineColumns(sent, stored);
    },
    async assertRemovable(scope, item) {
      if (await findCopy(scope, item))
        throw conflict('Este item está em um pedido. Tire-o do pedido antes de removê-lo.');
    },
  }),

  route(saleItems.matchOrder, async (context) => {
    const { params, body } = context;
    const row = await findRecord(context, 'sale_items', params.id);
    const item = found(row?.sale_id === params.saleId ? row : undefined);
    await matchCopy(context, item.id, { changing: 'sale', shown: body.difference });
    return { message: 'Venda Atualizada' };
  }),
];
