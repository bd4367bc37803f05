import { updateRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { readQuoteItems } from '../../sales/opportunities/quotes/queries';
import { orderFromSale } from '../../sales/orders/changes';
import { sellOpportunity } from '../../sales/sales/convert';
import { readSaleItems } from '../../sales/sales/queries';
import { actingAs, backThen, daysAgo, peopleIn } from '../kit/helpers';

const MARKUP = 1.45;

/** The older won opportunities become sales, each with its first item ordered; the newest is left to try. */
const SALES = [
  { age: 58, saleStatus: 4, orderStatus: 4 },
  { age: 45, saleStatus: 2, orderStatus: 3 },
];

export async function fillSales(scope: Scope): Promise<void> {
  const [seller] = await peopleIn(scope, 'sales');
  const won = await scope.db
    .selectFrom('quotes')
    .innerJoin('opportunities', 'opportunities.id', 'quotes.opportunity_id')
    .innerJoin('opportunity_statuses as statuses', 'statuses.id', 'opportunities.current_status_id')
    .selectAll('quotes')
    .where('statuses.won', '=', 1)
    .orderBy('quotes.id')
    .execute();
  for (const [index, { age, saleStatus, orderStatus }] of SALES.entries()) {
    const quote = won[index];
    if (!seller || !quote?.provider_id) continue;
    const then = backThen(actingAs(scope, seller), age);
    const prices = (await readQuoteItems(scope, [quote.id])).map(({ id, item_amount }) => ({
      item_id: id,
      unit_price: Math.round(item_amount * MARKUP),
    }));
    const saleId = await sellOpportunity(then, quote.opportunity_id, { quote_id: quote.id, prices });
    await updateRecord(then, 'sales', saleId, { status_id: saleStatus });
    const orderId = await orderFromSale(then, saleId, {
      type: 'E',
      code: `PC-${saleId}01`,
      provider_id: quote.provider_id,
      closing_date: daysAgo(then, 0),
      items: (await readSaleItems(scope, [saleId])).slice(0, 1).map(({ id }) => id),
    });
    await updateRecord(then, 'orders', orderId, {
      status_id: orderStatus,
      payment_method_id: 1,
      billing_company_id: 1,
      due_date: daysAgo(then, -30),
    });
  }
}
