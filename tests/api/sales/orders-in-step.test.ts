import { expect, test } from 'vitest';
import { providers } from '@shared/api/catalog/providers';
import { orderMail } from '@shared/api/sales/order-mail';
import { orderItems } from '@shared/api/sales/order-parts';
import { orders } from '@shared/api/sales/orders';
import { quoteDefaults } from '@shared/api/sales/quotes';
import { saleItems, sales } from '@shared/api/sales/sales';
import { download } from '../../support/api-client';
import { salesDesk, WON } from '../../support/deals';
import { readPdf } from '../../support/pdf';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, seller, provider, createOpportunity, createQuoteItem, createSale, addSaleItem } =
  await salesDesk(server);

const [NEW, CANCELLED] = [1, 5];
const terms = { type: 'E', code: 'PC-1', provider_id: provider.id, closing_date: '2026-03-31' };
const order = (item) =>
  seller.send(orders.fromSale, { params: { id: item.sale_id }, body: { ...terms, items: [item.id] } });
const itemsOf = async (sale) => (await seller.call(saleItems.list, { params: { saleId: sale.id } })).data;
const move = (params, status_id) => seller.send(orders.changeStatus, { params, body: { status_id } });
const printed = async (params) => readPdf(await download((await seller.call(orderMail.pdf, { params })).url));

test('a quoted cost multiplies out, and a change on either side is flagged until one is copied', async () => {
  const params = await createOpportunity({ current_status_id: WON });
  const quoted = await createQuoteItem(params.id, {
    name: 'Conector',
    description: 'Azul, blindado',
    item_amount: 30,
    quantity: 10_000,
  });
  const body = { quote_id: quoted.item.quote_id, prices: [{ item_id: quoted.item.id, unit_price: 50 }] };
  const sale = await seller.call(sales.fromOpportunity, { params, body });
  const [item] = await itemsOf(sale);
  expect(item).toMatchObject({ name: 'Conector — Azul, blindado', provider: { id: provider.id } });
  const made = (await order(item)).body;
  expect(await printed(made)).toMatch(/Azul, blindado.*10\.000,00\s+0,345\s+3\.450,00/s);

  const [sold, ordered] = [
    { saleId: sale.id, id: item.id },
    { orderId: made.id, id: made.items[0].id },
  ];
  const lowered = await seller.call(saleItems.update, { params: sold, body: { ...item, quantity: 9900 } });
  expect(lowered).toMatchObject({
    amount_cost_price: 341_550,
    difference: expect.stringContaining('9.900 na venda, 10.000 no pedido'),
  });
  expect(await seller.call(sales.show, { params: sale })).toMatchObject({ differs_from_orders: true });
  expect(
    (await seller.send(orderItems.matchSale, { params: ordered, body: { difference: 'Outra' } })).status,
  ).toBe(409);
  expect(await seller.faults(orderItems.matchSale, { params: ordered, body: {} })).toHaveProperty(
    'difference',
  );
  await seller.call(orderItems.matchSale, { params: ordered, body: { difference: lowered.difference } });
  expect(await seller.call(orders.show, { params: made })).toMatchObject({
    costs: [{ amount: 341_550 }],
    items: [{ difference: null }],
  });

  const { difference } = await seller.call(orderItems.update, {
    params: ordered,
    body: { unit_cost_price: 40 },
  });
  expect(difference).toBe('Custo: R$ 3.415,50 na venda, R$ 3.960,00 no pedido');
  await seller.call(saleItems.matchOrder, { params: sold, body: { difference } });
  expect(await itemsOf(sale)).toMatchObject([{ amount_cost_price: 396_000, difference: null }]);
});

test('a cancelled order frees its items, and reopens only while they are free', async () => {
  const sale = await createSale();
  const item = await addSaleItem(sale.id);
  const first = (await order(item)).body;
  await move(first, CANCELLED);
  expect(await itemsOf(sale)).toMatchObject([{ service_order_item_id: null }]);
  const second = (await order(item)).body;
  expect((await move(first, NEW)).body.message).toContain('já está em outro pedido');
  await move(second, CANCELLED);
  await move(first, NEW);
  expect(await itemsOf(sale)).toMatchObject([{ service_order_id: first.id }]);

  await seller.call(sales.update, { params: sale, body: { status_id: CANCELLED } });
  expect(await seller.call(orders.show, { params: first })).toMatchObject({ outlives_sale: true });
  await move(first, CANCELLED);
  expect((await order(item)).body.message).toContain('cancelada');
  await seller.call(saleItems.remove, { params: { saleId: sale.id, id: item.id } });
});

test("an order proposes its provider's e-mail, and prints no price for an unknown cost", async () => {
  expect(
    await seller.faults(providers.update, { params: provider, body: { email: 'compras' } }),
  ).toHaveProperty('email');
  await seller.call(providers.update, { params: provider, body: { email: 'pedidos@fabrica.example' } });
  const made = (await order(await addSaleItem((await createSale()).id, { unit_cost_price: null }))).body;
  expect((await seller.call(orderMail.preview, { params: made })).to).toEqual([
    'pedidos@fabrica.example',
    seller.email,
  ]);
  const text = await printed(made);
  expect(text).toContain('A definir');
  expect(text).not.toContain('0,00');
});

test("a quote's default taxes are settings", async () => {
  expect(await seller.call(quoteDefaults.show, {})).toEqual({ tax_ipi: 15, tax_cofins: 9.25 });
  expect(await admin.faults(quoteDefaults.update, { body: { tax_ipi: 0, tax_cofins: 101 } })).toHaveProperty(
    'tax_cofins',
  );
  await admin.call(quoteDefaults.update, { body: { tax_ipi: 0, tax_cofins: 3.65 } });
  expect(await seller.call(quoteDefaults.show, {})).toEqual({ tax_ipi: 0, tax_cofins: 3.65 });
});
