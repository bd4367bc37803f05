import { stat } from 'node:fs/promises';
import path from 'node:path';
import { contractPrices } from '@shared/api/billing/prices';
import { activities } from '@shared/api/work/activities';
import { nationalNote } from '../../support/nfse';
import { button, field, fill, link, pick, rowsOf, section } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

test('Financeiro keeps prices, taxes, notes and collecting, and a consultant sees no price', async ({
  openExample,
  newFolder,
}) => {
  test.slow();
  const app = await openExample('finance');
  const { page } = app;
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const folder = await newFolder();
  await app.resizeWindow(1024, 640);
  async function check(name: string) {
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expectAccessible(page);
    await screenshot(page, name);
  }
  async function visit(route: string, title: string) {
    await app.goTo(route);
    await expect(page.getByRole('heading', { name: title, level: 1 })).toBeVisible();
  }
  async function save(name = 'Salvar') {
    await button(dialog, name).click();
    await expect(dialog).toHaveCount(0);
  }
  async function expectSaved(name: string, press: () => Promise<void>) {
    await app.answerSaveDialog(path.join(folder, name));
    await press();
    await expect(page.getByText(`Arquivo salvo: ${name}`)).toBeVisible();
    expect((await stat(path.join(folder, name))).size).toBeGreaterThan(1000);
  }

  await test.step('the month, a draft and the invoices', async () => {
    await visit('/billing', 'Faturamento');
    await expect(rowsOf(main).first()).toBeVisible();
    await check('example-month');
    await rowsOf(main).getByRole('link').first().click();
    await expect(section(page, 'Linhas')).toBeVisible();
    await check('example-draft');
    await visit('/invoices', 'Faturas');
    await check('invoices');
    await pick(page, 'Situação', 'Vencida');
    await expect(rowsOf(main)).toHaveCount(1);
  });

  await test.step("the NFS-e's fields, its number and its XML", async () => {
    await rowsOf(main).getByRole('link').click();
    await button(page, 'Copiar dados').click();
    await button(dialog, 'Copiar Competência').click();
    await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('10/2026');
    await check('nfse-fields');
    await page.keyboard.press('Escape');
    await button(page, 'Informar número').click();
    await fill(page, { 'Número da nota': '1207' });
    await save();
    await expect(section(page, 'NFS-e')).toContainText('Nota nº 1207');
    const note = { name: 'nota.xml', mimeType: 'text/xml', buffer: Buffer.from(nationalNote()) };
    await page.locator('input[type=file]').setInputFiles(note);
    await expect(section(page, 'NFS-e')).toContainText('O XML não confere com a fatura');
    await check('nfse');
  });

  await test.step('overdue invoices, reminders, the export and the statements', async () => {
    await visit('/billing/overdue', 'Cobrança');
    await expect(rowsOf(section(page, 'Faturas vencidas'))).toHaveCount(1);
    await button(page, 'Configurar lembretes').click();
    await field(page, 'Lembrar os clientes por e-mail').check();
    await fill(page, { 'Dias de atraso': '20, 5' });
    await check('reminders');
    await save();
    await expect(main).toContainText('lembrados com 5 e 20 dias de atraso');
    await check('overdue');
    await button(page, 'Exportar para a contabilidade').click();
    await expectSaved('contador.xlsx', () => save('Exportar'));
    await visit('/billing/statements', 'Demonstrativos de Horas');
    await check('statements');
    await expectSaved('horas.pdf', () =>
      main.getByRole('button', { name: 'Baixar o PDF de' }).first().click(),
    );
  });

  await test.step('terms, rates, taxes and a readjustment', async () => {
    await visit('/billing/clients', 'Condições dos Clientes');
    await main.getByRole('button', { name: 'Editar as condições' }).first().click();
    await fill(page, { Destinatários: 'a@example.com; b@example.com', 'Alíquota do ISS': '2,5' });
    await field(page, 'O cliente retém o ISS').check();
    await check('terms-dialog');
    await save();
    await expect(rowsOf(main).first()).toContainText(/a@example.com, b@example.com.*2,5%, retido/);
    await check('terms');

    await visit('/billing/rates', 'Valores da Hora');
    await button(page, 'Novo valor').click();
    await fill(page, { 'Valor da hora': '222' });
    await pick(page.getByRole('dialog'), 'Projeto', 'Prontuário');
    await pick(page.getByRole('dialog'), 'Pessoa');
    await save();
    await button(page, 'Editar o valor de R$ 222,00').click();
    await fill(page, { 'Valor da hora': '233' });
    await save();
    await expect(rowsOf(main).first()).toContainText(/Prontuário.*Só .*R\$ 233,00/);
    await check('rates');

    await visit('/billing/tax-profiles', 'Perfis de Impostos');
    await check('tax-profiles');
    await link(page, 'Suporte e manutenção').click();
    await button(page, 'Editar CBS desde 01/01/2027').click();
    await fill(page, { Alíquota: '9,3' });
    await check('tax-row');
    await save();
    await expect(rowsOf(main).filter({ hasText: 'CBS' })).toContainText('9,3%');
    await check('tax-profile');

    await visit('/billing/readjustments', 'Reajustes Anuais');
    await check('readjustments');
    await app.goTo('/contracts/5/show');
    await button(page, 'Reajustar').click();
    await fill(page, { Percentual: '4,5' });
    await expect(dialog).toContainText('de R$ 14.000,00 para R$ 14.630,00');
    await check('readjust');
    await save('Reajustar');
    await expect(section(page, 'Preços')).toContainText('R$ 14.630,00');
    await check('contract');

    await visit('/billing/settings', 'Configurar Faturamento');
    await expect(field(page, 'Primeiro mês faturado aqui')).toBeDisabled();
    await fill(page, { 'Chave Pix': 'não é chave' });
    await button(page, 'Salvar').click();
    await expect(main).toContainText('Chave Pix inválida');
    await check('settings');
    await fill(page, { 'Chave Pix': 'outra@empresa.example' });
    await button(page, 'Salvar').click();
    await expect(page).toHaveURL(/\/billing$/);
  });

  await test.step('a consultant learns that an hour is billed, and no price', async () => {
    await app.signInAs('consultant');
    const october = { timestamp_start: '2026-10-01 00:00:00', timestamp_end: '2026-10-31 23:59:59' };
    const billed = (await app.api(activities.list, { query: october })).data.find(
      (each) => each.invoice_number,
    )!;
    await app.goTo(`/activities/${billed.id}/show`);
    await expect(main).toContainText(`Já está na fatura nº ${billed.invoice_number}`);
    await expect(main).not.toContainText('R$');
    await check('billed-activity');
    for (const route of ['/billing', '/invoices/1/show', '/billing/rates', '/contracts/5/show']) {
      await visit('/timer', 'Timer');
      await app.goTo(route);
      await expect(page.getByText('Você não tem permissão para acessar essa função')).toBeVisible();
    }
    await expect(app.api(contractPrices.list, { params: { id: 5 } })).rejects.toThrow('permissão');
  });
});
