import { mail } from '@shared/api/platform/mail';
import { startSmtpServer } from '../../support/smtp-server';
import { dragCard } from '../kit/board';
import { button, field, fill, link, pick, rowsOf, section } from '../kit/controls';
import { expect, screenshot, test } from '../kit/fixtures';

const TITLE = 'Estoque da nova filial';

test('a lead becomes an e-mailed order, and nothing is typed twice', async ({ openExample }) => {
  const smtp = await startSmtpServer();
  const app = await openExample();
  const { page } = app;
  await app.api(mail.saveSettings, { body: smtp.settings });
  await app.goTo('/quotes/defaults');
  await fill(page, { IPI: '0', COFINS: '3,65' });
  await button(page, 'Salvar').click();
  await expect(page.getByText('Configuração salva')).toBeVisible();
  await screenshot(page, 'quote-defaults');
  await app.signInAs('sales');
  const dialog = page.getByRole('dialog');

  await test.step('a lead becomes an opportunity', async () => {
    await link(page, 'Leads').click();
    await expect(rowsOf(page)).toHaveCount(4);
    await screenshot(page, 'leads');
    await link(page, 'Novo').click();
    await expect(field(page, 'Status')).toHaveValue('Novo');
    await fill(page, { Título: TITLE, Notas: 'Três depósitos' });
    await button(page, 'Criar').click();
    await expect(button(page, 'Gerar oportunidade')).toBeVisible();
    await pick(page, 'Status', 'Qualificado');
    await expect(section(page, 'Notas')).toContainText('Três depósitos');
    await expect(page.getByRole('main')).toContainText('Qualificado');
    await button(page, 'Gerar oportunidade').click();
    await link(page, 'Lead de origem').click();
    await expect(page.getByText('Convertido')).toBeVisible();
    await screenshot(page, 'lead');
    await link(page, 'Ver oportunidade').click();
    await expect(section(page, 'Descrição')).toContainText('Três depósitos');
  });

  await test.step('it is quoted, and won on the board', async () => {
    await button(page, 'Nova Cotação').click();
    await expect(field(page, 'COFINS')).toHaveValue('3,65');
    await field(page, 'Código').fill('COT-1');
    await pick(page, 'Fornecedor da cotação');
    await pick(page, 'Produto', 'WMS Modelo');
    await fill(page, { Quantidade: '3', 'Valor Unitário': '1.400,50', ICMS: '18', ISS: '0', IPI: '15' });
    await button(dialog, 'Criar').click();
    await expect(rowsOf(section(page, 'Cotações'))).toContainText('R$ 4.831,73');
    await expect(button(page, 'Gerar venda')).toBeHidden();
    await app.goTo('/opportunity/kanban');
    await page.getByText('Todos', { exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Perdida' })).toBeInViewport({ ratio: 1 });
    await screenshot(page, 'board-whole');
    await dragCard(page, TITLE, 'Ganha');
    await page.getByRole('button', { name: TITLE }).dblclick();
  });

  await test.step("the quote's items become a sale", async () => {
    await button(page, 'Gerar venda').click();
    await pick(page, 'Cliente', 'Hospital');
    await button(page, 'Criar Venda').click();
    await expect(dialog).toContainText('Preço de Venda é requerido');
    await field(page, 'Preço de Venda de WMS Modelo').fill('2.000');
    await expect(rowsOf(dialog)).toContainText('R$ 1.168,27');
    await screenshot(page, 'sell');
    await button(page, 'Criar Venda').click();
    await link(page, 'Ver oportunidade').click();
    await link(page, 'Venda gerada').click();
    await expect(rowsOf(section(page, 'Itens'))).toContainText(/R\$ 4\.831,73.*R\$ 6\.000,00.*R\$ 1\.168,27/);
  });

  await test.step('they are ordered, and the provider gets the PDF', async () => {
    await button(page, 'Novo Pedido').click();
    await field(page, 'Código').fill('PC-900');
    const item = dialog.getByRole('checkbox', { name: 'WMS Modelo — ' });
    await expect(item).toBeChecked();
    const quotedBy = await field(page, 'Fornecedor').inputValue();
    await pick(page, 'Fornecedor', 'Cabeamento');
    await expect(item).not.toBeChecked();
    await button(page, 'Criar Pedido').click();
    await expect(dialog).toContainText('É preciso selecionar ao menos um item');
    await screenshot(page, 'order-from-sale');
    await pick(page, 'Fornecedor', quotedBy);
    await button(page, 'Criar Pedido').click();
    await expect(dialog).toBeHidden();
    await pick(page, 'Status', 'Em entrega');
    await expect(page.getByText('Venda Atualizada')).toBeVisible();
    await page.getByRole('button', { name: 'Editar WMS Modelo' }).click();
    await fill(page, { 'Preço de Venda': '2.100' });
    await screenshot(page, 'exact-cost');
    await button(dialog, 'Atualizar').click();
    await expect(page.getByText('Valor: R$ 6.300,00 na venda, R$ 6.000,00 no pedido')).toBeVisible();
    await screenshot(page, 'item-differs');
    await button(page, 'Atualizar o pedido').click();
    await expect(button(page, 'Atualizar o pedido')).toBeHidden();
    await link(page, 'Pedidos').click();
    await rowsOf(page).filter({ hasText: 'PC-900 · Hospital' }).getByRole('link').click();
    await page.getByRole('button', { name: 'E-mail' }).click();
    await expect(section(page, 'Itens')).toContainText('R$ 4.831,73');
    await expect(field(page, 'Para')).toHaveValue(/^pedidos@fornecedor/);
    await field(page, 'Para').fill('compras@fornecedor.example');
    await button(dialog, 'Enviar').click();
    await expect(page.getByText('Email Enviado com Sucesso')).toBeVisible();
    expect(
      smtp.received.filter(({ recipients }) => recipients.includes('compras@fornecedor.example')),
    ).toMatchObject([{ attachments: [{ contentType: 'application/pdf' }] }]);
  });
  await smtp.close();
});
