import { expect, test } from 'vitest';
import type { Endpoint } from '@shared/api/core/endpoint';
import { transactions } from '@shared/api/finance/transactions';
import { opportunities } from '@shared/api/sales/opportunities';
import { orders } from '@shared/api/sales/orders';
import { sales } from '@shared/api/sales/sales';
import { salesDesk, WON } from '../../support/deals';
import { balanceOf, createAccount, createTransaction } from '../../support/ledger';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, provider, createOpportunity, createQuoteItem, createSale, addSaleItem } =
  await salesDesk(server);
const account = await createAccount(admin);

/** Refused with the outdated figures, naming the change; then accepted, so the refusal stored nothing. */
async function confirm(
  endpoint: Endpoint,
  input: { params?: object; body: object },
  outdated,
  current,
  change: RegExp,
) {
  const send = (confirmed) => admin.send(endpoint, { ...input, body: { ...input.body, confirmed } });
  expect(await send(outdated)).toMatchObject({
    status: 409,
    body: { code: 'FIGURES_CHANGED', message: expect.stringMatching(change) },
  });
  expect((await send(current)).status).toBe(endpoint.status ?? 200);
}

test('settling several transactions', async () => {
  const { id } = await createTransaction(admin, account.id, { amount: 10_000 });
  await admin.call(transactions.update, { params: { id }, body: { amount: 90_000 } });
  const change = /era R\$\s100,00, agora é R\$\s900,00/;
  await confirm(
    transactions.settleMany,
    { body: { ids: [id] } },
    { receivable: 10_000 },
    { receivable: 90_000 },
    change,
  );
  expect(await balanceOf(admin, account)).toBe(90_000);
});

test("making an opportunity's sale", async () => {
  const params = await createOpportunity();
  const { item } = await createQuoteItem(params.id);
  await admin.call(opportunities.changeStatus, { params, body: { current_status_id: WON } });
  const body = { quote_id: item.quote_id, prices: [{ item_id: item.id, unit_price: 2000 }] };
  const figures = { amount_BRL: 6000, cost_BRL: 3453 };
  await confirm(
    sales.fromOpportunity,
    { params, body },
    { ...figures, cost_BRL: 3000 },
    figures,
    /Custo.*34,53/,
  );
});

test('ordering and billing a sale', async () => {
  const params = await createSale();
  const item = await addSaleItem(params.id, { quantity: 2, unit_price: 500, unit_cost_price: 300 });
  const order = {
    type: 'E',
    code: 'PC-1',
    provider_id: provider.id,
    closing_date: '2026-03-31',
    items: [item.id],
  };
  await confirm(
    orders.fromSale,
    { params, body: order },
    { cost_BRL: 300 },
    { cost_BRL: 600 },
    /Custo.*6,00/,
  );
  const terms = { account_id: account.id, due_date: '2026-04-10' };
  const figures = { total_BRL: 1000 };
  await confirm(
    transactions.fromSale,
    { params, body: terms },
    { ...figures, total_USD: 100 },
    figures,
    /US\$/,
  );
});
