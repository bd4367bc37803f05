import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import type { Column } from '@renderer/ui/list/data-table';
import type { Sale } from '@shared/api/sales/sales';
import { Differs, Sums } from './figures';

export const SALE_COLUMNS = {
  crm: { header: 'ID CRM', sort: 'sales_force_id', width: 96, cell: (sale) => sale.sales_force_id },
  title: { header: 'Título', sort: 'title', kind: 'main', cell: (sale) => sale.title },
  client: { header: 'Cliente', sort: 'client', cell: (sale) => sale.client.name },
  status: {
    header: 'Status',
    sort: 'status',
    width: 140,
    cell: (sale) => <StatusBadge status={sale.status} />,
    detail: (sale) => (
      <>
        {sale.crm_difference && <Differs>Difere do Salesforce</Differs>}
        {sale.differs_from_orders && <Differs>Difere do pedido</Differs>}
      </>
    ),
  },
  seller: { header: 'Vendedor', sort: 'author', width: 140, cell: (sale) => sale.author.name },
  total: {
    header: 'Valor',
    kind: 'number',
    width: 144,
    cell: ({ totals }) => (totals?.length ? <Sums amounts={totals} /> : null),
  },
  updated: {
    header: 'Última Alteração',
    sort: 'updated_at',
    width: 150,
    kind: 'figures',
    cell: (sale) => formatMoment(sale.updated_at),
  },
} satisfies Record<string, Column<Sale>>;
