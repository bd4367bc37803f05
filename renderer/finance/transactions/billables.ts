import { sales } from '@shared/api/sales/sales';
import { transactions } from '@shared/api/finance/transactions';
import { BUILT_IN_CATEGORIES } from '@shared/domain/finance';

const SALE = {
  filter: 'sale_id',
  bill: transactions.fromSale,
  unbilled: transactions.leftOfSale,
  category: BUILT_IN_CATEGORIES.sale,
  action: 'Gerar contas a receber',
  title: 'Contas a receber',
};

const ORDER = {
  filter: 'order_id',
  bill: transactions.fromOrder,
  unbilled: transactions.leftOfOrder,
  category: BUILT_IN_CATEGORIES.order,
  action: 'Gerar conta a pagar',
  title: 'Contas a pagar',
};

export type Billable = typeof SALE | typeof ORDER;

/** How the record of a sale's or an order's page becomes transactions. */
export const billableOf = (resource: string): Billable => (resource === sales.list.path ? SALE : ORDER);
