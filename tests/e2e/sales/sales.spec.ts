import type { Page } from 'playwright/test';
import { clients } from '@shared/api/catalog/clients';
import { orderItems } from '@shared/api/sales/order-parts';
import { orders } from '@shared/api/sales/orders';
import { providers } from '@shared/api/catalog/providers';
import { saleItems, sales } from '@shared/api/sales/sales';
import { CNPJ } from '../../support/builders';
import { button, confirmRemoval, field, fill, link, pick, rowsOf, section } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { losingFirstAnswers } from '../kit/gateway';

async function addItem(page: Page, values: Record<string, string>, currency = 'BRL') {
  await button(page, 'Novo Item').click();
  await fill(page, { 'Part Number': 'PN-1', ...values });
  if (currency !== 'BRL') await pick(page, 'Moeda', currency);
  await button(page, 'Adicionar').click();
  await expect(section(page, 'Itens')).toContainText(values.Descrição);
}

test("a sale keeps its items' cents and currencies, and shows on its client's page", async ({
  openExample,
}) => {
  const { page } = await openExample();
  await link(page, 'Vendas').click();
  await expect(rowsOf(page)).toHaveCount(2);
  await screenshot(page, 'sales');
  await link(page, 'Servidores para o centro de distribuição').click();
  await button(page, 'Novo Item').click();
  await expectAccessible(page);
  await button(page, 'Cancelar').click();
  await screenshot(page, 'example-sale');
  await page.getByRole('complementary', { name: 'Detalhes' }).getByRole('link').first().click();
  await expect(rowsOf(section(page, 'Vendas'))).toHaveCount(1);
  await screenshot(page, 'client');
  await button(page, 'Vendas 1').click();
  await expect(section(page, 'Vendas')).toBeInViewport();
  await screenshot(page, 'client-sales');
  await link(page, 'Nova Venda').click();

  await button(page, 'Criar').click();
  await expect(page.getByText('Título é requerido')).toBeVisible();
  await fill(page, { Título: 'Rede da filial', Observações: 'Entrega em duas etapas' });
  await button(page, 'Criar').click();
  await addItem(page, {
    Descrição: 'Switch',
    Quantidade: '3',
    'Preço de Custo': '1,12',
    'Preço de Venda': '1.400,50',
  });
  await addItem(page, { Descrição: 'Suporte', 'Preço de Custo': '0', 'Preço de Venda': '10' }, 'USD');
  const totals = section(page, 'Itens').locator('tfoot');
  await expect(totals).toContainText('R$ 4.201,50US$ 10,00');

  await button(page, 'Editar Switch').click();
  await expect(field(page, 'Preço de Custo')).toHaveValue('1,12');
  await field(page, 'Quantidade').fill('2');
  await expect(page.getByRole('dialog')).toContainText('R$ 2.798,76');
  await screenshot(page, 'sale-item');
  await button(page, 'Atualizar').click();
  await expect(totals).toContainText('R$ 2.798,76US$ 10,00');
  await screenshot(page, 'sale');

  await button(page, 'Remover Suporte').click();
  await confirmRemoval(page, 'Deseja remover este item?');
  await expect(totals).not.toContainText('US$');
  await button(page, 'Remover').click();
  await confirmRemoval(page, 'Deseja remover esta venda?');
  await expect(page.getByRole('heading', { name: 'Vendas' })).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(2);
});

test("ordering with the specification's calls alone leaves no duplicate and no orphan", async ({
  serve,
  launch,
}) => {
  const gateway = await losingFirstAnswers((await serve({ specOnly: true })).url, []);
  const { page, invoke, api, goTo } = await launch();
  unwrap(await invoke('connection:choose', { mode: 'remote', url: gateway.url }));
  unwrap(await invoke('session:login', ADMIN));
  const client = await api(clients.create, { body: { name: 'Ótica Modelo', cnpj: CNPJ } });
  const provider = await api(providers.create, { body: { name: 'Fábrica Modelo', type_id: 1, cnpj: CNPJ } });
  const sale = await api(sales.create, {
    body: { title: 'Rede', description: 'Rede', status_id: 1, author_id: 1, client_id: client.id },
  });
  const add = (name: string) =>
    api(saleItems.create, {
      params: { saleId: sale.id },
      body: { name, type: 'P', part_number: 'PN', quantity: 1, unit_price: 100 },
    });
  const [, , cable] = [await add('Switch'), await add('Rack'), await add('Cabo')];
  const listed = async () => (await api(orders.ofSale, { params: sale })).data;
  const stored = async () =>
    Object.fromEntries((await listed()).map(({ code, items }) => [code, items.map(({ name }) => name)]));
  const submit = () => button(page, 'Criar Pedido').click();

  /** Loses the order's answer, and then its first item's. */
  async function failHalfway(code: string) {
    await button(page, 'Novo Pedido').click();
    await field(page, 'Código').fill(code);
    await pick(page, 'Fornecedor');
    gateway.loseNext('/v1/service/orders');
    await submit();
    await expect.poll(stored).toMatchObject({ [code]: [] });
    gateway.loseNext(`/v1/service-order/${(await listed()).find((order) => order.code === code)!.id}/items`);
    await submit();
    await expect.poll(stored).toMatchObject({ [code]: ['Switch'] });
  }

  await expect(link(page, 'Vendas')).toBeVisible();
  await goTo(`/sales/${sale.id}/show`);
  await failHalfway('Desistido');
  await button(page, 'Cancelar').click();
  await button(page, 'Descartar').click();
  await expect.poll(listed).toEqual([]);

  await failHalfway('Disputado');
  const rival = await api(orders.create, {
    body: { type: 'E', code: 'Colega', provider_id: provider.id, sale_id: sale.id },
  });
  const copy = await api(orderItems.create, { params: { orderId: rival.id }, body: cable });
  await api(saleItems.update, {
    params: { saleId: sale.id, id: cable.id },
    body: { service_order_item_id: copy.id },
  });
  await submit();
  await expect(page.getByText('O item "Cabo" já está em outro pedido.')).toBeVisible();
  expect(await stored()).toEqual({ Colega: ['Cabo'] });
  await expect(rowsOf(page.getByRole('dialog'))).toHaveCount(2);
  await button(page, 'Cancelar').click();
  await button(page, 'Descartar').click();

  await failHalfway('Retomado');
  await submit();
  await expect(page.getByText('Pedido Criado')).toBeVisible();
  expect(await stored()).toEqual({ Colega: ['Cabo'], Retomado: ['Switch', 'Rack'] });
  await expect(rowsOf(section(page, 'Pedidos'))).toHaveCount(2);
  await expect(button(page, 'Novo Pedido')).toBeHidden();
  await gateway.close();
});
