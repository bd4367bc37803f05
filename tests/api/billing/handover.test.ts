import { expect, test } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { handover } from '@shared/api/billing/handover';
import { invoices } from '@shared/api/billing/invoices';
import { billingTerms } from '@shared/api/billing/settings';
import { transactions } from '@shared/api/finance/transactions';
import { opportunities } from '@shared/api/sales/opportunities';
import { sales } from '@shared/api/sales/sales';
import { contracts } from '@shared/api/work/contracts';
import { projects } from '@shared/api/work/projects';
import { billingOffice, H } from '../../support/billing';
import { createClient, logHours } from '../../support/builders';
import { salesDesk, WON } from '../../support/deals';
import { propose } from '../../support/proposals';
import { addWon, setUp } from '../../support/salesforce-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, finance, account } = await billingOffice(server);
const { seller, createOpportunity, addSaleItem } = await salesDesk(server);

const contract = { type_id: 1, finish_date: '2027-11-30', hours_qty: 20, fee: 300_000, overage_rate: 18_000 };
const project = { name: 'Implantação', budget_seconds: 40 * H, hourly_rate: 20_000 };
const refused = (words: string) => ({ status: 409, body: { message: expect.stringContaining(words) } });

const won = (fields = {}) => createOpportunity({ current_status_id: WON, ...fields });
const choice = (params: { id: number }, more = {}) => ({
  params,
  body: { start_date: '2026-12-01', contract, ...more },
});
const handOver = (params: { id: number }, more = {}, api = seller) =>
  api.call(handover, choice(params, more));
const attempt = (params: { id: number }, more = {}) => seller.send(handover, choice(params, more));
const sell = (params: { id: number }) => seller.send(sales.fromOpportunity, { params, body: { prices: [] } });
const bill = (params: { id: number }) =>
  finance.send(transactions.fromSale, { params, body: { due_date: '2027-01-10', account_id: account.id } });

test('a seller makes the contract, the project and the sale of the products, and each is billed once', async () => {
  const { id: client_id } = await createClient(seller);
  const deal = await won({ client_id: null });
  await propose(seller, deal.id);
  const made = await handOver(deal, {
    client_id,
    project,
    sell_products: 1,
    invoice_email: 'contas@example.com',
  });
  const { contract_id, project_id, products_sale_id } = made;
  expect(await admin.call(projects.show, { params: { id: project_id! } })).toMatchObject({
    client_id,
    budget_seconds: 40 * H,
    contract_id: null,
  });
  await logHours(await server.signedIn('consultant'), '2026-12-02 09:00:00', '2026-12-02 11:00:00', {
    project_id,
  });

  const month = '2026-12';
  const { fingerprint, lines } = await finance.call(drafts.show, {
    params: { clientId: client_id },
    query: { month },
  });
  expect(lines.map(({ kind, amount }) => [kind, amount])).toEqual([
    ['fee', 300_000],
    ['hours', 40_000],
  ]);
  await finance.call(invoices.create, { body: { client_id, month, fingerprint } });
  expect((await bill({ id: products_sale_id! })).body.amount).toBe(100_000);
  expect((await finance.call(billingTerms.show, { params: { id: client_id } })).recipients).toEqual([
    'contas@example.com',
  ]);
  for (const [field, id] of Object.entries({ contract_id, project_id, products_sale_id })) {
    const { data } = await seller.call(opportunities.list, {
      query: { filter: `equal|opportunities.${field}|${id}` },
    });
    expect(data).toMatchObject([{ id: deal.id }]);
  }
});

test('it happens once and whole, and deleting the contract frees the deal', async () => {
  expect(await attempt(await createOpportunity())).toMatchObject(refused('ganha'));
  const deal = await won();
  expect(await attempt(deal, { contract: undefined })).toMatchObject({ body: [{ field: 'contract' }] });
  expect(await attempt(deal, { start_date: '2028-01-01' })).toMatchObject({
    body: [{ field: 'contract.finish_date' }],
  });
  const count = async () => (await admin.call(contracts.list, { query: {} })).total;
  const before = await count();
  expect(await attempt(deal, { sell_products: 1, confirmed: { products_BRL: 1 } })).toMatchObject({
    status: 409,
  });
  await Promise.all([attempt(deal), attempt(deal)]);
  expect(await count()).toBe(before + 1);
  expect(await sell(deal)).toMatchObject(refused('faturado por mês'));
  expect(await seller.send(opportunities.remove, { params: deal })).toMatchObject({ status: 409 });
  const { contract_id } = await seller.call(opportunities.show, { params: deal });
  await admin.call(contracts.remove, { params: { id: contract_id! } });
  expect((await sell(deal)).body.opportunity_id).toBe(deal.id);
});

test('a sale gives way only while it has no receivables, and then stays cancelled', async () => {
  const deal = await won();
  const { body: sale } = await sell(deal);
  await addSaleItem(sale.id);
  expect(await attempt(deal)).toMatchObject(refused('já virou a venda'));
  const { body: receivable } = await bill(sale);
  expect(await attempt(deal, { cancel_sale: 1 })).toMatchObject(refused('contas a receber'));
  await finance.call(transactions.remove, { params: receivable });
  await handOver(deal, { cancel_sale: 1 });
  expect(await bill(sale)).toMatchObject(refused('cancelada'));
  expect(await seller.send(sales.update, { params: sale, body: { status_id: 1 } })).toMatchObject(
    refused('faturado por mês'),
  );
});

test('Salesforce makes no sale of a deal that was handed over, and does not revive one that gave way', async () => {
  const { org, admin: api, rows, sync } = await setUp();
  const first = addWon(org, { Amount: 100 });
  await sync('opportunities');
  await handOver((await rows('opportunities'))[0], {}, api);
  addWon(org, { Name: 'Outra', Amount: 200 });
  expect(await sync('sales')).toMatchObject({ created: 1, skipped: 1 });
  const { id, client_id } = (await rows('sales'))[0];
  const typed = { title: 'À mão', description: 'À mão', status_id: 1, author_id: api.id, client_id };
  expect(
    await api.send(sales.create, { body: { ...typed, sales_force_id: first.deal.Id.slice(0, 15) } }),
  ).toMatchObject(refused('faturado por mês'));

  await handOver((await rows('opportunities'))[1], { cancel_sale: 1 }, api);
  await sync('sales');
  expect((await api.call(sales.list, { query: {} })).data).toMatchObject([
    { id, cancelled: true, crm_difference: null },
  ]);
});
