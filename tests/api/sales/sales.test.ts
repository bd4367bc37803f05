import { expect, test } from 'vitest';
import { orderInteractions } from '@shared/api/sales/comments';
import { files } from '@shared/api/platform/files';
import { leads } from '@shared/api/sales/leads';
import { opportunities } from '@shared/api/sales/opportunities';
import { orderAttachments, orderItems } from '@shared/api/sales/order-parts';
import { orders } from '@shared/api/sales/orders';
import { orderParticipants } from '@shared/api/sales/participants';
import { saleItems, sales } from '@shared/api/sales/sales';
import { search } from '@shared/api/platform/search';
import { upload } from '../../support/api-client';
import { salesDesk, WON } from '../../support/deals';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, seller, client, provider, createOpportunity, createQuoteItem, createSale, addSaleItem } =
  await salesDesk(server);

const terms = { type: 'E', code: 'PC-1', provider_id: provider.id, closing_date: '2026-03-31' };
const ordersOf = async (sale: { id: number }) => (await seller.call(orders.ofSale, { params: sale })).data;

test("a won opportunity becomes one sale, whose cost is the quote's total", async () => {
  const params = await createOpportunity();
  const { item } = await createQuoteItem(params.id);
  const body = { quote_id: item.quote_id, prices: [{ item_id: item.id, unit_price: 2000 }] };
  expect((await seller.send(sales.fromOpportunity, { params, body })).status).toBe(409);
  await seller.call(opportunities.changeStatus, { params, body: { current_status_id: WON } });
  expect(
    await seller.faults(sales.fromOpportunity, { params, body: { ...body, prices: [] } }),
  ).toHaveProperty('prices');

  const sale = await admin.call(sales.fromOpportunity, { params, body });
  expect(sale).toMatchObject({ opportunity_id: params.id, author_id: seller.id, totals: [{ amount: 6000 }] });
  expect(await seller.call(opportunities.show, { params })).toMatchObject({ sale_id: sale.id });
  expect((await seller.send(sales.fromOpportunity, { params, body })).status).toBe(409);
  const [sold] = (await seller.call(saleItems.list, { params: { saleId: sale.id } })).data;
  const edited = await seller.call(saleItems.update, {
    params: { saleId: sale.id, id: sold.id },
    body: { unit_price: 2100 },
  });
  expect(edited).toMatchObject({ amount: 6300, amount_cost_price: 3453, margin_liquid: 2847 });
});

test("a lead's opportunity gets its client with the sale, and the search finds the lead and the sale", async () => {
  const lead = await seller.call(leads.create, { body: { title: 'Câmeras do pátio', status_id: 1 } });
  const params = await seller.call(leads.convert, { params: lead });
  await seller.call(opportunities.changeStatus, { params, body: { current_status_id: WON } });
  const body = { client_id: client.id };
  const reader = await server.signedIn(['sale.store', 'opportunities.show']);
  expect((await reader.send(sales.fromOpportunity, { params, body })).status).toBe(403);
  expect((await seller.send(sales.fromOpportunity, { params, body: {} })).status).toBe(409);

  const sale = await seller.call(sales.fromOpportunity, { params, body });
  expect(await seller.call(opportunities.show, { params })).toMatchObject({ ...body, sale_id: sale.id });
  const { data } = await seller.call(search.records, { query: { search: 'patio cameras' } });
  expect(data).toContainEqual(expect.objectContaining({ kind: 'leads', id: lead.id }));
  expect(data).toContainEqual({ kind: 'sale', id: sale.id, title: lead.title, detail: client.name });
});

test('two people cannot order the same item, and deleting the order frees it', async () => {
  const sale = await createSale();
  const [first, second] = [await addSaleItem(sale.id), await addSaleItem(sale.id)];
  const order = (api: typeof seller, items: number[]) =>
    api.send(orders.fromSale, { params: sale, body: { ...terms, items } });
  const replies = await Promise.all([order(seller, [second.id]), order(admin, [second.id])]);
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  expect((await order(seller, [first.id, second.id])).status).toBe(409);
  const [made, ...others] = await ordersOf(sale);
  expect(others).toEqual([]);
  expect(made).toMatchObject({
    name: sale.title,
    user_id: seller.id,
    costs: [{ amount: 200_000 }],
    items: [{ amount: 280_100 }],
  });
  expect((await seller.send(saleItems.remove, { params: { saleId: sale.id, id: second.id } })).status).toBe(
    409,
  );
  expect((await seller.send(sales.remove, { params: sale })).body).toMatchObject({
    code: 'ER_ROW_IS_REFERENCED_2',
  });

  await seller.call(orders.remove, { params: made });
  expect((await order(seller, [first.id, second.id])).status).toBe(201);
});

test("the specification's sequence also makes an order, and links an item once", async () => {
  const sale = await createSale();
  const item = await addSaleItem(sale.id, { quantity: 1.5, unit_price: 101 });
  expect(item.amount).toBe(152);
  const order = await seller.call(orders.create, { body: { ...terms, sale_id: sale.id } });
  const link = async () => {
    const copy = await seller.call(orderItems.create, { params: { orderId: order.id }, body: item });
    return seller.send(saleItems.update, {
      params: { saleId: sale.id, id: item.id },
      body: { service_order_item_id: copy.id },
    });
  };
  expect((await link()).body).toMatchObject({ service_order_id: order.id });
  expect((await link()).status).toBe(409);
  expect(
    (await seller.call(orders.list, { query: { search: `otica fabrica ${order.id}` } })).data,
  ).toMatchObject([{ id: order.id }]);
});

test('an order keeps its status, participants, attachments, items and interactions', async () => {
  const body = { ...terms, name: 'Cabos', user_id: seller.id, payment_method_id: 1, billing_company_id: 1 };
  const order = await seller.call(orders.create, { body });
  const params = { orderId: order.id };
  await seller.call(orders.update, { params: order, body: { due_date: '2026-04-30' } });
  expect(await seller.call(orders.changeStatus, { params: order, body: { status_id: 3 } })).toMatchObject({
    status: { name: 'Confirmado' },
    due_date: '2026-04-30',
    sale: null,
  });

  const { id } = await seller.call(orderParticipants.create, {
    params,
    body: { user_id: admin.id, type_id: 1 },
  });
  await seller.call(orderParticipants.update, { params: { id }, body: { type_id: 3 } });
  expect(await seller.call(orderParticipants.show, { params: { id } })).toMatchObject({
    type: { name: 'Técnico' },
  });
  await seller.call(orderParticipants.remove, { params: { ...params, id } });

  const [file] = await admin.call(files.create, { body: {}, files: [upload('nf.txt', 'n')] });
  expect(
    await seller.faults(orderAttachments.create, { params, body: { description: 'NF', file_id: file.id } }),
  ).toHaveProperty('file_id');
  const attachment = await admin.call(orderAttachments.create, {
    params,
    body: { description: 'NF', file_id: file.id },
  });
  expect((await seller.call(orderAttachments.list, { params })).data).toMatchObject([
    { file: { name: 'nf.txt' } },
  ]);
  await seller.call(orderAttachments.remove, { params: { ...params, id: attachment.id } });
  expect((await fetch(file.url)).status).toBe(404);

  const item = await seller.call(orderItems.create, {
    params,
    body: { name: 'Cabo', type: 'P', quantity: 1, unit_price: 5 },
  });
  expect(
    await seller.call(orderItems.update, { params: { ...params, id: item.id }, body: { quantity: 3 } }),
  ).toMatchObject({ amount: 15 });
  await seller.call(orderItems.remove, { params: { ...params, id: item.id } });
  await seller.call(orderInteractions.create, { params, body: { text: 'Entrega na sexta' } });
  expect((await seller.call(orderInteractions.list, { params })).data).toMatchObject([
    { user: { id: seller.id } },
  ]);
});

test('bad input is refused by field', async () => {
  expect(Object.keys(await seller.faults(sales.create, { body: {} }))).toEqual([
    'title',
    'description',
    'status_id',
    'author_id',
    'client_id',
  ]);
  expect(await seller.faults(orders.create, { body: {} })).toEqual({
    type: 'Tipo é requerido',
    name: 'Nome é requerido',
    user_id: 'Vendedor é requerido',
    provider_id: 'Fornecedor é requerido',
    payment_method_id: 'Método Pagamento é requerido',
    billing_company_id: 'Empresa Faturamento é requerido',
  });
  const sale = await createSale();
  expect(await seller.faults(sales.update, { params: sale, body: { client_id: 999 } })).toHaveProperty(
    'client_id',
  );
  expect(
    Object.keys(await seller.faults(saleItems.create, { params: { saleId: sale.id }, body: {} })),
  ).toEqual(['name', 'type', 'part_number', 'quantity', 'unit_price']);
  expect(await seller.faults(orders.fromSale, { params: sale, body: terms })).toEqual({
    items: 'É preciso selecionar ao menos um item',
  });
  const foreign = await addSaleItem((await createSale()).id);
  expect(
    await seller.faults(orders.fromSale, { params: sale, body: { ...terms, items: [foreign.id] } }),
  ).toHaveProperty('items');
  expect(await ordersOf(sale)).toEqual([]);
});
