import { FIRST_SALE_STATUS } from '@shared/api/sales/sales';
import { lookupList } from '../../platform/lookups/declaration';

export const saleStatuses = lookupList({
  table: 'sale_statuses',
  title: 'Status de venda',
  area: 'Comercial',
  colored: true,
  protectedIds: [FIRST_SALE_STATUS],
  columns: [
    {
      name: 'cancelled',
      label: 'Cancelada',
      kind: 'flag',
      hint: 'Uma venda cancelada não aceita novos pedidos.',
    },
  ],
});
