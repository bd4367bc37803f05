// The receivables of a sale and the payables of an order.
import { sql } from 'kysely';
import type { Body, Reply } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import { BUILT_IN_CATEGORIES, RATE_FIELDS, totalInReais } from '@shared/domain/finance';
import { formatMoney, MOST_CENTS } from '@shared/domain/money';
import type { Money } from '@shared/domain/pricing';
import { assertConfirmed, moneyFigures } from '../../core/confirmed';
import { findRecord, lockRecord } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readOrder } from '../../sales/orders/queries';
import { assertNotHandedOver } from '../../sales/sales/handed-over';
import { readSale } from '../../sales/sales/queries';
import { createTransaction, type NewTransaction } from './changes';

type Terms = Body<typeof transactions.fromSale>;

interface Source {
  column: 'sale_id' | 'order_id';
  id: number;
  sums: Money[];
  isCancelled: boolean;
  entry: Omit<NewTransaction, 'amount' | 'due_date' | 'account_id'>;
  refusals: { cancelled: string; billed: string };
}

export async function saleSource(scope: Scope, id: number): Promise<Source> {
  const { title, client_id, status_id, totals = [] } = await readSale(scope, id);
  return {
    column: 'sale_id',
    id,
    sums: totals,
    isCancelled: Boolean((await findRecord(scope, 'sale_statuses', status_id))?.cancelled),
    entry: {
      kind: 'receivable',
      origin: 'sale',
      description: title,
      category_id: BUILT_IN_CATEGORIES.sale,
      client_id,
    },
    refusals: {
      cancelled: 'Esta venda está cancelada, e não gera contas a receber.',
      billed: 'Esta venda já tem contas a receber.',
    },
  };
}

export async function orderSource(scope: Scope, id: number): Promise<Source> {
  const { name, provider_id, status_id, costs = [] } = await readOrder(scope, id);
  return {
    column: 'order_id',
    id,
    sums: costs,
    isCancelled: Boolean((await findRecord(scope, 'order_statuses', status_id))?.cancelled),
    entry: {
      kind: 'payable',
      origin: 'order',
      description: name,
      category_id: BUILT_IN_CATEGORIES.order,
      provider_id,
    },
    refusals: {
      cancelled: 'Este pedido está cancelado, e não gera contas a pagar.',
      billed: 'Este pedido já tem contas a pagar.',
    },
  };
}

function inReais(sums: Money[], terms: Terms): number {
  assertConfirmed(terms.confirmed, moneyFigures('total', 'Total', sums));
  for (const { currency } of sums) {
    if (currency !== 'BRL' && !terms[RATE_FIELDS[currency]])
      throw invalid(RATE_FIELDS[currency], `Há itens em ${currency}: informe a cotação em reais`, 'required');
  }
  const total = totalInReais(sums, terms);
  if (!total) throw conflict('Não há valor a lançar: os itens somam zero.');
  if (total > MOST_CENTS) throw conflict('O total é grande demais para uma transação.');
  return total;
}

/** Null until there is a transaction. Items in another currency keep the total at which they were first billed. */
async function readBilled(
  { db }: Scope,
  { column, id, sums }: Source,
): Promise<{ total: number; left: number; last: number } | null> {
  const { billed, first, last } = await db
    .selectFrom('transactions')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('billed'))
    .select(sql<number | null>`max(billed_total)`.as('first'))
    .select(sql<number | null>`max(installment)`.as('last'))
    .where(column, '=', id)
    .executeTakeFirstOrThrow();
  if (last === null) return null;
  const total = totalInReais(sums, {}) ?? first ?? billed;
  return { total, left: Math.max(0, total - billed), last };
}

export const readUnbilled = async (
  scope: Scope,
  source: Source,
): Promise<Reply<typeof transactions.leftOfSale>> => ({
  cancelled: source.isCancelled,
  left: (await readBilled(scope, source))?.left ?? null,
});

async function bill(scope: Scope, source: Source, terms: Terms): Promise<number> {
  if (source.isCancelled) throw conflict(source.refusals.cancelled);
  const billed = await readBilled(scope, source);
  if (billed?.left === 0) throw conflict(source.refusals.billed);
  const left = { name: 'left', label: 'Falta lançar', value: billed?.left ?? 0, format: formatMoney };
  assertConfirmed(terms.confirmed, [left]);
  const total = billed?.total ?? inReais(source.sums, terms);
  const first = await createTransaction(scope, {
    ...source.entry,
    [source.column]: source.id,
    due_date: terms.due_date,
    account_id: terms.account_id,
    category_id: terms.category_id ?? source.entry.category_id,
    installments: terms.installments,
    earlierInstallments: billed?.last,
    amount: billed?.left ?? total,
    billed_total: total,
  });
  return first.id;
}

/** Both return the first instalment's id. */
export async function billSale(scope: Scope, saleId: number, terms: Terms): Promise<number> {
  await assertNotHandedOver(scope, await lockRecord(scope, 'sales', saleId));
  return bill(scope, await saleSource(scope, saleId), terms);
}

export async function billOrder(scope: Scope, orderId: number, terms: Terms): Promise<number> {
  await lockRecord(scope, 'orders', orderId);
  return bill(scope, await orderSource(scope, orderId), terms);
}
