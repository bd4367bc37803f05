import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { opportunities } from '@shared/api/sales/opportunities';
import { orders } from '@shared/api/sales/orders';
import { proposals } from '@shared/api/sales/proposals';
import { saleItems, sales } from '@shared/api/sales/sales';
import { salesDesk } from '../../support/deals';
import { addWon, setUp } from '../../support/salesforce-desk';

async function dealDesk() {
  const crm = await setUp();
  const desk = await salesDesk(crm.server);
  const { admin } = crm;
  const read = (sale) => admin.call(sales.show, { params: { id: sale.id } });
  return {
    ...crm,
    ...desk,
    read,
    lastSale: async () => (await crm.rows('sales')).at(-1),
    itemsOf: async (sale) => (await admin.call(saleItems.list, { params: { saleId: sale.id } })).data,
    edit: (item, body) =>
      admin.call(saleItems.update, { params: { saleId: item.sale_id, id: item.id }, body }),
    order: (item) =>
      admin.send(orders.fromSale, {
        params: { id: item.sale_id },
        body: {
          type: 'E',
          code: 'PC',
          provider_id: desk.provider.id,
          closing_date: '2026-03-31',
          items: [item.id],
        },
      }),
    settle: async (sale, keep) =>
      admin.call(sales.settle, {
        params: { id: sale.id },
        body: { keep, difference: (await read(sale)).crm_difference },
      }),
  };
}

test.each([
  { products: [10_000], ordered: false, costs: [700_000] },
  { products: [6000, 4000], ordered: false, costs: [null, null] },
  { products: [6000, 4000], ordered: true, costs: [700_000, null, null] },
])(
  'a costed deal of 10.000 that gains products is still 10.000: %j',
  async ({ products, ordered, costs }) => {
    const { org, sync, lastSale, itemsOf, edit, order, read } = await dealDesk();
    const { addItem } = addWon(org, { Amount: 10_000 });
    await sync('sales');
    const sale = await lastSale();
    const [whole] = await itemsOf(sale);
    await edit(whole, { unit_cost_price: 700_000, part_number: null });
    if (ordered) await order(whole);
    for (const TotalPrice of products) addItem('Switch', { TotalPrice });
    await sync('sales');
    expect(await read(sale)).toMatchObject({
      totals: [{ amount: 1_000_000 }],
      crm_difference: null,
      differs_from_orders: ordered,
    });
    expect((await itemsOf(sale)).map((item) => item.amount_cost_price)).toEqual(costs);
  },
);

test("items have the product's name, no cost, a share of the discount, and a total that outlasts edits", async () => {
  const { org, sync, lastSale, itemsOf, edit } = await dealDesk();
  const { addItem } = addWon(org);
  addItem('Cabo', { Quantity: 300, UnitPrice: 5, TotalPrice: 1500 });
  addItem('Fibra', { Quantity: 0.125, UnitPrice: 2400 });
  addItem('Abatimento', { Quantity: 1, UnitPrice: -600 });
  expect(await sync('sales')).toMatchObject({
    created: 1,
    notes: [{ reason: expect.stringContaining('repartido') }],
  });
  const [cable, fibre] = await itemsOf(await lastSale());
  expect(cable).toMatchObject({
    name: 'Cabo',
    amount: 100_000,
    unit_price: 333,
    amount_cost_price: null,
    margin_liquid: null,
  });
  expect(fibre).toMatchObject({ name: 'Fibra (quantidade: 0,125)', amount: 20_000 });
  expect(await edit(cable, { ...cable, unit_cost_price: 100 })).toMatchObject({
    amount: 100_000,
    margin_liquid: 70_000,
  });
  await edit(cable, { quantity: 1 });
  expect(await edit(cable, { quantity: 300 })).toMatchObject({ amount: 100_000 });
});

test.each(['before', 'after'])(
  "a sale typed with the deal's id %s it arrives is its one sale",
  async (when) => {
    const { org, admin, sync, rows, createSale, addSaleItem, read, settle, itemsOf } = await dealDesk();
    const { deal, addItem } = addWon(org);
    addItem('Switch');
    if (when === 'after') await sync('opportunities');
    const sale = await createSale({ sales_force_id: deal.Id.slice(0, 15) });
    await addSaleItem(sale.id, { part_number: 'P-1', quantity: 3, unit_price: 2000, unit_cost_price: 1000 });
    await sync('opportunities');
    const [params] = await rows('opportunities');
    expect(await admin.call(opportunities.show, { params })).toMatchObject({ sale_id: sale.id });
    expect((await admin.send(sales.fromOpportunity, { params, body: {} })).status).toBe(409);
    expect(await admin.faults(sales.create, { body: { ...sale, sales_force_id: deal.Id } })).toEqual({
      sales_force_id: expect.stringContaining(sale.title),
    });

    const reason = 'O total é R$ 60,00 aqui e R$ 59,97 no Salesforce.';
    expect(await sync('sales')).toMatchObject({ created: 0, notes: [{ reason }] });
    expect(await read(sale)).toMatchObject({ opportunity_id: params.id, crm_difference: reason });
    expect(
      (await admin.send(sales.settle, { params: sale, body: { keep: 'crm', difference: 'Outra' } })).status,
    ).toBe(409);
    expect(await admin.faults(sales.settle, { params: sale, body: { difference: reason } })).toHaveProperty(
      'keep',
    );
    expect(await settle(sale, 'crm')).toMatchObject({ crm_difference: null });
    expect(await itemsOf(sale)).toMatchObject([{ amount: 5997, amount_cost_price: 3000 }]);
    expect(await admin.faults(sales.update, { params: sale, body: { sales_force_id: null } })).toHaveProperty(
      'sales_force_id',
    );
  },
);

test('a won deal that is lost or deleted is flagged until someone settles it', async () => {
  const { org, admin, sync, lastSale, read, settle, createSale } = await dealDesk();
  await createSale();
  const { deal } = addWon(org, { Amount: 100 });
  await sync('sales');
  const sale = await lastSale();
  org.change(deal, { IsWon: false, StageName: 'Closed Lost' });
  await sync('opportunities');
  expect((await admin.call(sales.list, { query: { differs_from_crm: 1 } })).data).toMatchObject([
    { id: sale.id, crm_difference: expect.stringContaining('perdida') },
  ]);
  await settle(sale, 'sale');
  expect((await sync('sales')).notes).toEqual([]);
  org.change(deal, { IsWon: true });
  await sync('sales');
  org.remove(deal);
  await sync('sales');
  expect((await read(sale)).crm_difference).toContain('não está mais');
  expect(await admin.call(sales.update, { params: sale, body: { status_id: 5 } })).toMatchObject({
    cancelled: true,
    crm_difference: null,
  });
});

test("a real proposal takes the place of Salesforce's amount, and the opportunity needs no manager to be edited", async () => {
  const { org, admin, sync, rows, createOpportunity } = await dealDesk();
  addWon(org, { Amount: 100 });
  await sync('opportunities');
  const [params] = await rows('opportunities');
  const body = { name: 'Proposta', date: '2026-01-05', amount: 12_000, preferential: 1 };
  await admin.call(proposals.create, { params: { opportunityId: params.id }, body });
  expect(
    await admin.call(opportunities.update, { params, body: { title: 'Rede', manager_id: null } }),
  ).toMatchObject({ amounts: [{ amount: 12_000 }] });
  expect(
    (await admin.call(opportunities.board, { query: {} })).data.flatMap(({ amounts }) => amounts),
  ).toMatchObject([{ amount: 12_000 }]);
  expect(
    await admin.faults(opportunities.update, {
      params: await createOpportunity(),
      body: { manager_id: null },
    }),
  ).toHaveProperty('manager_id');
});

const THERE = ['add', 'add', 'discount', 'reprice', 'remove', 'amount', 'lose', 'win', 'delete'];
const HERE = ['type', 'cost', 'quantity', 'price', 'drop', 'order', 'settle'];
const step = fc.record({
  action: fc.constantFrom(...THERE, ...HERE, 'sync', 'sync', 'sync'),
  pick: fc.nat(9),
  cents: fc.integer({ min: 1, max: 500_000 }),
  quantity: fc.constantFrom(1, 3, 0.5, 300),
});

test('any edits here and in Salesforce leave one sale, equal to its deal or flagged', async () => {
  const { org, admin, sync, rows, read, itemsOf, edit, order, settle, createSale, addSaleItem, lastSale } =
    await dealDesk();
  const seen = new Set<string>();

  async function play(origin: string, steps) {
    org.tables.Opportunity.length = 0;
    const before = (await rows('sales')).length;
    const { deal, addItem } = addWon(org, { Amount: 10_000 });
    if (origin === 'typed') await createSale({ sales_force_id: deal.Id });
    if (origin === 'converted') {
      await sync('opportunities');
      await admin.call(sales.fromOpportunity, { params: (await rows('opportunities')).at(-1), body: {} });
    }
    await sync('sales');
    const sale = await lastSale();
    // Until something here changes a price, being flagged is not enough.
    let mustEqual = origin === 'synchronised';

    for (const { action, pick, cents, quantity } of [...steps, { action: 'sync' }]) {
      const lines = org.tables.OpportunityLineItem.filter(({ OpportunityId }) => OpportunityId === deal.Id);
      const items = await itemsOf(sale);
      const [line, item] = [lines[pick % lines.length], items[pick % items.length]];
      const priced = { Quantity: quantity, TotalPrice: cents / 100 };
      const isWon = deal.IsWon && org.tables.Opportunity.includes(deal);
      const actions = {
        add: () => addItem('Produto', priced),
        discount: () => addItem('Desconto', { Quantity: 1, TotalPrice: -(cents % 999) / 100 }),
        reprice: () => line && org.change(line, priced),
        remove: () => line && org.remove(line),
        amount: () => line ?? org.change(deal, { Amount: cents / 100 }),
        lose: () => org.change(deal, { IsWon: false }),
        win: () => org.change(deal, { IsWon: true }),
        delete: () => org.remove(deal),
        type: () => addSaleItem(sale.id, { quantity, unit_price: cents }),
        cost: () => item && edit(item, { unit_cost_price: cents, unit_price: item.unit_price }),
        quantity: () => item && edit(item, { quantity }),
        price: () => item && edit(item, { unit_price: cents }),
        drop: () => item && admin.send(saleItems.remove, { params: { saleId: sale.id, id: item.id } }),
        order: () => item && order(item),
      };
      if (['type', 'quantity', 'price', 'drop'].includes(action)) mustEqual = false;
      if (action in actions) {
        await actions[action]();
        continue;
      }
      await sync('sales');
      const amount = Math.round(Number(deal.Amount) * 100);
      if (action === 'settle' && isWon && amount >= 0 && (await read(sale)).crm_difference) {
        await settle(sale, 'crm');
        mustEqual = true;
      }
      const { totals, crm_difference } = await read(sale);
      const isEqual = isWon && (totals[0]?.amount ?? 0) === amount;
      expect(crm_difference === null).toBe(isEqual);
      expect(isEqual || !mustEqual || !isWon || amount < 0).toBe(true);
      expect(await rows('sales')).toHaveLength(before + 1);
      seen.add(`${origin} ${isEqual ? 'equal' : 'flagged'}`);
    }
  }

  const origin = fc.constantFrom('synchronised', 'synchronised', 'typed', 'converted');
  await fc.assert(fc.asyncProperty(origin, fc.array(step, { minLength: 6, maxLength: 14 }), play), {
    seed: 18,
    numRuns: 24,
    examples: ['typed', 'converted'].map((made) => [made, [{ action: 'sync' }, { action: 'settle' }]]),
    endOnFailure: true,
  });
  expect(seen.size).toBe(6);
}, 60_000);
