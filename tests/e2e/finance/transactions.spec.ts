import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright/test';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { ofxFile, ofxStatement } from '../../support/ofx';
import { button, field, fill, link, pick, rowsOf, section } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

const SALE = '/sales/2/show';

async function submit(page: Page, label: string) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a bill in instalments is entered, paid in part, undone and settled in one go', async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample('finance');
  const { page } = app;

  await test.step('the form previews the instalments', async () => {
    await app.goTo('/transactions');
    await expect(rowsOf(page).first()).toBeVisible();
    await screenshot(page, 'transactions');
    await app.goTo('/transactions/create');
    await fill(page, { Descrição: 'Cadeiras', Valor: '1.000,00', Vencimento: '31/01/2023', Parcelas: '3' });
    await pick(page, 'Conta', 'movimento');
    await field(page, 'Etiquetas').fill('mobília');
    await field(page, 'Observações').fill('Sala 2');
    await expect(rowsOf(section(page, 'Prévia das parcelas'))).toHaveText([
      /31\/01\/2023R\$\s333,34/,
      /28\/02\/2023R\$\s333,33/,
      /31\/03\/2023R\$\s333,33/,
    ]);
    await screenshot(page, 'transaction-form');
    await expectAccessible(page);
    await button(page, 'Criar').click();
    await expect(page.getByRole('heading', { name: 'Cadeiras (1/3)' })).toBeVisible();
  });

  await test.step('a part is paid, and a slip is undone', async () => {
    const settlements = rowsOf(section(page, 'Baixas'));
    await button(page, 'Dar baixa').click();
    await fill(page, { 'Valor pago': '400' });
    await button(page.getByRole('dialog'), 'Dar baixa').click();
    await expect(page.getByText(/Restam só R\$\s333,34/)).toBeVisible();
    await fill(page, { 'Valor pago': '100' });
    await submit(page, 'Dar baixa');
    await expect(settlements).toHaveCount(1);
    await button(page, 'Dar baixa').click();
    await submit(page, 'Dar baixa');
    await expect(page.getByText('Paga', { exact: true })).toBeVisible();
    await expect(page.getByText('A pagar', { exact: true })).toBeHidden();
    await settlements.filter({ hasText: '233,34' }).getByRole('button').click();
    await submit(page, 'Desfazer');
    await expect(settlements).toHaveText([/100,00/]);

    const slip = path.join(await newFolder(), 'boleto.txt');
    await writeFile(slip, 'boleto');
    await page.locator('input[type=file]').setInputFiles(slip);
    await expect(button(page, 'boleto.txt')).toBeVisible();
    await screenshot(page, 'transaction');
  });

  await test.step('an edit keeps the instalment and its settlement', async () => {
    await link(page, 'Editar').click();
    await fill(page, { Descrição: 'Poltronas' });
    await button(page, 'Atualizar').click();
    await expect(page.getByRole('heading', { name: 'Poltronas (1/3)' })).toBeVisible();
    await expect(rowsOf(section(page, 'Baixas'))).toHaveCount(1);
  });

  await test.step('the list points to what is overdue outside the month', async () => {
    await app.goTo('/transactions');
    await button(page, 'Mais filtros').click();
    await pick(page, 'Etiqueta', 'mobília');
    await expect(page.getByText('Há 3 transações vencidas fora deste período.')).toBeVisible();
    await button(page, 'Ver todas as vencidas').click();
    await expect(rowsOf(page)).toHaveCount(3);
    await expect(section(page, 'Totais')).toContainText(/900,00 em aberto/);
    await field(page, 'Selecionar a página').check();
    await button(page, 'Dar baixa em 3').click();
    await expect(page.getByRole('dialog')).toContainText('900,00');
    await screenshot(page, 'transactions-settle');
    await submit(page, 'Dar baixa');
    await expect(rowsOf(page)).toHaveCount(0);
  });

  await test.step('a transfer is neither income nor cost', async () => {
    await button(page, 'Limpar filtros').click();
    await button(page, 'Transferir').click();
    await pick(page, 'Conta de origem', 'movimento');
    await pick(page, 'Conta de destino', 'Caixinha');
    await fill(page, { Valor: '250' });
    await submit(page, 'Transferir');
    await page.getByText('Transferências', { exact: true }).click();
    await expect(rowsOf(page).filter({ hasText: '250,00' })).toHaveCount(2);
    await expect(section(page, 'Totais')).not.toContainText(/[1-9]/);
  });
});

test('a sale becomes a reconciled receipt, and its order a payable', async ({ openExample }) => {
  const app = await openExample('admin');
  const { page } = app;
  const receivables = rowsOf(section(page, 'Contas a receber'));

  await test.step('a sale of R$ 66.816,00 gains an item in dollars', async () => {
    await app.goTo(SALE);
    await button(page, 'Novo Item').click();
    await pick(page, 'Moeda', 'USD');
    await fill(page, {
      Descrição: 'Licença',
      'Part Number': 'L-1',
      'Preço de Custo': '80',
      'Preço de Venda': '100',
    });
    await submit(page, 'Adicionar');
  });

  await test.step('finance reads the sale and bills it, once', async () => {
    await app.signInAs('finance');
    await app.goTo('/sales');
    await expect(rowsOf(page).first()).toBeVisible();
    await app.goTo(SALE);
    await button(page, 'Gerar contas a receber').click();
    await expect(page.getByText(/^(Editar|Novo Item|Novo Pedido)$/)).toHaveCount(0);
    await fill(page, { Parcelas: '2' });
    await pick(page, 'Conta', 'movimento');
    await button(page, 'Gerar').click();
    await expect(page.getByText('Há itens em USD: informe a cotação em reais')).toBeVisible();
    await fill(page, { 'Cotação do USD': '5,4321' });
    await expect(page.getByRole('dialog')).toContainText('67.359,21');
    await screenshot(page, 'sale-billing');
    await submit(page, 'Gerar');
    await expect(receivables).toHaveText([/Em aberto.*33\.679,61/, /Em aberto.*33\.679,60/]);
    await expect(button(page, 'Gerar contas a receber')).toBeHidden();
  });

  await test.step('its order, all in reais, asks for no rate', async () => {
    await rowsOf(section(page, 'Pedidos')).getByRole('link').click();
    await button(page, 'Gerar conta a pagar').click();
    await pick(page, 'Conta', 'movimento');
    await expect(field(page, 'Cotação do USD')).toBeHidden();
    await submit(page, 'Gerar');
    await expect(rowsOf(section(page, 'Contas a pagar'))).toHaveText([/49\.680,00/]);
  });

  await test.step("the bank's statement settles the first instalment", async () => {
    const today = dayOf(currentInstant(), DEFAULT_ZONE).replaceAll('-', '');
    const buffer = Buffer.from(ofxFile(ofxStatement([[today, '33679.61', 'TED RECEBIDA']])));
    await app.goTo('/finance/statements');
    await expect(button(page, 'Escolher arquivo')).toBeVisible();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'extrato.ofx', mimeType: 'text/plain', buffer });
    await expect(page.getByText('1 a conciliar')).toBeVisible();
    await button(page, 'Importar').click();
    await expect(page.getByText(/Extrato importado: 1 conciliado/)).toBeVisible();
    await app.goTo(SALE);
    await expect(receivables).toHaveText([/Recebida/, /Em aberto/]);
  });
});
