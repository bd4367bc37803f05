import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { mail } from '@shared/api/platform/mail';
import { ofxFile, ofxStatement } from '../../support/ofx';
import { startSmtpServer } from '../../support/smtp-server';
import { button, field, fill, link, pick, rowsOf, section, signIn, signOut } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test } from '../kit/fixtures';
import { addNovember, FINANCE } from './company';

test("Financeiro turns a month's hours into invoices, mail and money", async ({
  setClock,
  launch,
  serve,
  newFolder,
}) => {
  test.slow();
  setClock('2026-12-01 10:00:00');
  const smtp = await startSmtpServer();
  const app = await launch({ env: { EXPEDIENTE_SERVER_URL: (await serve()).url } });
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const rowOf = (list: string, client: string) =>
    rowsOf(section(page, list)).filter({ has: link(page, `${client} Fictícia`) });
  async function open(entry: string) {
    await link(page.getByRole('navigation', { name: 'Menu principal' }), entry).click();
    // In a small window the menu covers the page for as long as the pointer is on it.
    await page.mouse.move(600, 10);
    await expect(page.getByRole('heading', { name: entry, level: 1 })).toBeVisible();
  }
  async function save(name = 'Salvar') {
    await button(dialog, name).click();
    await expect(dialog).toHaveCount(0);
  }
  await signIn(page, ADMIN);
  await expect(page).toHaveURL(/\/timer$/);
  const { contractId } = await addNovember(app);
  await app.api(mail.saveSettings, { body: { ...smtp.settings, active: 1 } });
  await signOut(page);
  await signIn(page, FINANCE);
  await app.resizeWindow(1024, 640);

  await test.step('the set-up', async () => {
    await open('Faturamento');
    await link(page, 'Configurar o faturamento').click();
    await fill(page, {
      'Primeiro mês faturado aqui': '11/2026',
      'Chave Pix': 'pix@example.com',
      'Cidade do Pix': 'São Paulo',
    });
    await pick(page, 'Regime da empresa', 'Lucro');
    await pick(page, 'Perfil padrão', 'Suporte');
    await screenshot(page, 'set-up');
    await button(page, 'Salvar').click();
    await expect(rowOf('A faturar', 'Alfa')).toBeVisible();
    await expect(button(page, 'Emitir para todos')).toBeDisabled();
    await screenshot(page, 'month-blocked');
  });

  await test.step('prices on a contract, a rate on a project, and the terms', async () => {
    await app.goTo(`/contracts/${contractId}/show`);
    await button(page, 'Novos preços').click();
    await fill(page, { 'Valor do ciclo': '3.000', 'Hora excedente': '180' });
    await screenshot(page, 'price-dialog');
    await save();
    await open('Faturamento');
    await button(page.getByRole('listitem').filter({ hasText: 'Portal' }), 'Definir o valor da hora').click();
    await fill(page, { 'Valor da hora': '200' });
    await screenshot(page, 'rate-dialog');
    await save();
    for (const client of ['alfa', 'beta']) {
      await expect(button(page, 'Informar os destinatários')).toHaveCount(client === 'alfa' ? 3 : 2);
      await button(page, 'Informar os destinatários').first().click();
      await fill(page, { Destinatários: `${client}@example.com`, 'Dia do vencimento': '10' });
      await screenshot(page, 'terms-dialog');
      await save();
    }
  });

  await test.step('an expense passed on, a discount and a tax typed over', async () => {
    await link(page, 'Alfa Fictícia').click();
    await field(page, 'Repassar Táxi até o cliente').click();
    await expect(section(page, 'Impostos')).toContainText('R$ 4.128,65');
    await screenshot(page, 'draft-bottom');
    await open('Faturamento');
    await link(page, 'Beta Fictícia').click();
    await button(page, 'Nova linha').click();
    await fill(page, { Descrição: 'Cortesia', Valor: '-100' });
    await save();
    await button(page, 'Editar CSLL').click();
    await fill(page, { Valor: '20' });
    await save();
    await expect(section(page, 'Impostos')).toContainText('R$ 1.810,65');
    await screenshot(page, 'draft');
  });

  await test.step('a figure opens its hours', async () => {
    await open('Faturamento');
    await expect(rowOf('A faturar', 'Alfa').getByRole('button')).toHaveText([
      '3.000,00',
      '1.230,00',
      '100,00',
      '-201,35',
      '4.128,65',
    ]);
    await expectAccessible(page);
    await screenshot(page, 'month');
    await button(page, 'Excedente de Alfa Fictícia: 1.230,00').click();
    await expect(rowsOf(dialog)).toHaveCount(3);
    await expect(dialog.locator('tfoot')).toContainText('26:50');
    await expect(dialog).toContainText('gastou 26:50, para 20:00 contratadas');
    await screenshot(page, 'hours');
    await page.keyboard.press('Escape');
  });

  await test.step('the blocked client stops no other, and each is mailed a PDF', async () => {
    await button(page, 'Emitir para todos').click();
    await screenshot(page, 'issue-all');
    await button(dialog, 'Emitir 2 faturas').click();
    await expect(dialog).toContainText('2 faturas emitidas; 1 cliente ficou sem fatura');
    await screenshot(page, 'issued');
    await save('Concluir');
    await expect(rowOf('Faturas emitidas', 'Beta')).toContainText('Nº 2 · Em aberto');
    await expect(rowOf('A faturar', 'Gama')).toBeVisible();
    await screenshot(page, 'month-issued');
    await expect
      .poll(() =>
        smtp.received
          .map(({ recipients, attachments }) => `${recipients.join()} ${attachments[0]?.contentType}`)
          .toSorted(),
      )
      .toEqual(['alfa@example.com application/pdf', 'beta@example.com application/pdf']);
  });

  await test.step('the receivables are in the cash flow, and a bank statement settles one', async () => {
    await open('Fluxo de Caixa');
    await expect(page.getByRole('main')).toContainText('5.939,30');
    await app.goTo('/finance/statements');
    await expect(button(page, 'Escolher arquivo')).toBeVisible();
    const file = ofxFile(ofxStatement([['20261201', '4128,65', 'PIX RECEBIDO ALFA']]));
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'extrato.ofx', mimeType: 'text/plain', buffer: Buffer.from(file) });
    await pick(page, 'Conta');
    await expect(page.getByText('1 a conciliar')).toBeVisible();
    await button(page, 'Importar').click();
    await expect(page.getByText('Extrato importado: 1 conciliado')).toBeVisible();
    await open('Faturamento');
    await expect(rowOf('Faturas emitidas', 'Alfa')).toContainText('Nº 1 · Paga');
    await link(page, 'Alfa Fictícia').click();
    await link(page, 'Recebida').click();
    await link(page, 'Fatura nº 1').click();
    await expect(section(page, 'E-mails')).toContainText('Enviado');
    await expectAccessible(page);
    await screenshot(page, 'invoice');
    const pdf = path.join(await newFolder(), 'fatura.pdf');
    await app.answerSaveDialog(pdf);
    await button(page, 'Baixar PDF').click();
    await expect(page.getByText('Arquivo salvo')).toBeVisible();
    expect(await readFile(pdf, 'latin1')).toMatch(/^%PDF/);
  });

  await test.step('a failed mail is sent again, and cancelling brings the draft back', async () => {
    await open('Faturamento');
    await link(page, 'Beta Fictícia').click();
    smtp.refuse.recipient = 550;
    await button(page, 'Enviar de novo').click();
    await expect(field(page, 'Para')).toHaveValue('beta@example.com');
    await save('Enviar');
    await expect(section(page, 'E-mails')).toContainText('recusou o destinatário');
    await screenshot(page, 'invoice-mail');
    delete smtp.refuse.recipient;
    await open('Faturamento');
    await button(page, 'Enviar de novo').click();
    await expect(field(page, 'Para')).toHaveValue('beta@example.com');
    await save('Enviar');
    await expect.poll(() => smtp.received.length).toBe(3);

    await link(page, 'Beta Fictícia').click();
    await button(page, 'Cancelar a fatura').click();
    await fill(page, { Motivo: 'Faltou o número do pedido' });
    await expect(dialog).toContainText('Os impostos digitados (CSLL) voltam ao valor calculado');
    await screenshot(page, 'cancel');
    await save('Cancelar a fatura');
    await open('Faturamento');
    await rowOf('A faturar', 'Beta').getByRole('link').click();
    await button(page, 'Emitir').click();
    await fill(page, { Observações: 'Pedido 4521' });
    await screenshot(page, 'issue-one');
    await save('Emitir');
    await expect(page.getByRole('heading', { name: 'Fatura nº 3' })).toBeVisible();
    await expect(section(page, 'Observações')).toContainText('Pedido 4521');
  });
  await smtp.close();
});
