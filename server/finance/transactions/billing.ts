// The receivables of a sale and the payables of an order.
import type { Body } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import { BUILT_IN_CATEGORIES, RATE_FIELDS, totalInReais } from '@shared/domain/finance';
import { MOST_CENTS } from '@shared/domain/money';
import type { Money } from '@shared/domain/pricing';
import { lockRecord } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readOrder } from '../../sales/orders/queries';
import { readSale } from '../../sales/sales/queries';
import { createTransaction } from './changes';
import { assertConfirmed, moneyFigures } from '../../core/confirmed';

type Terms = Body<typeof transactions.fromSale>;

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

async function isBilled({ db }: Scope, source: 'sale_id' | 'order_id', id: number): Promise<boolean> {
  return (
    (await db.selectFrom('transactions').select('id').where(source, '=', id).limit(1).executeTakeFirst()) !==
    undefined
  );
}

const plan = ({
  due_date,
  account_id,
  installments,
}: Terms): Pick<Terms, 'due_date' | 'account_id' | 'installments'> => ({
  due_date,
  account_id,
  installments,
});

/** Both return the first instalment's id. */
export async function billSale(scope: Scope, saleId: number, terms: Terms): Promise<number> {
  await lockRecord(scope, 'sales', saleId);
  if (await isBilled(scope, 'sale_id', saleId)) throw conflict('Esta venda já tem contas a receber.');
  const { title, client_id, totals = [] } = await readSale(scope, saleId);
  const first = await createTransaction(scope, {
    ...plan(terms),
    kind: 'receivable',
    description: title,
    amount: inReais(totals, terms),
    category_id: terms.category_id ?? BUILT_IN_CATEGORIES.sale,
    client_id,
    origin: 'sale',
    sale_id: saleId,
  });
  return first.id;
}

export async function billOrder(scope: Scope, orderId: number, terms: Terms): Promise<number> {
  await lockRecord(scope, 'orders', orderId);
  if (await isBilled(scope, 'order_id', orderId)) throw conflict('Este pedido já tem contas a pagar.');
  const { name, provider_id, costs = [] } = await readOrder(scope, orderId);
  const first = await createTransaction(scope, {
    ...plan(terms),
    kind: 'payable',
    description: name,
    amount: inReais(costs, terms),
    category_id: terms.category_id ?? BUILT_IN_CATEGORIES.order,
    provider_id,
    origin: 'order',
    order_id: orderId,
  });
  return first.id;
}
