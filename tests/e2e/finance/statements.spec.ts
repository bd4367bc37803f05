import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { ofxFile, ofxStatement } from '../../support/ofx';
import { button, field, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

test('finance reconciles a bank statement, imports it once, and undoes it', async ({ openExample }) => {
  const app = await openExample('finance');
  const { page } = app;
  const today = dayOf(currentInstant(), DEFAULT_ZONE).replaceAll('-', '');
  const file = ofxFile(
    ofxStatement(
      [
        [today, '-12,34', 'TARIFA DE MANUTENÇÃO'],
        [today, '0,57', 'PIX RECEBIDO'],
        [today, '-1,01', 'COMPRA PESSOAL'],
        [today, '-12,78', 'SALDO DIA'],
      ],
      '98765-4',
      ['787,22', today],
    ),
  );
  const open = (text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'extrato.ofx', mimeType: 'text/plain', buffer: Buffer.from(text) });
  async function choose(row: number, name: string, option?: string) {
    await field(rowsOf(page).nth(row), name).click();
    await page.getByRole('option', { name: option }).first().click();
  }

  await app.goTo('/finance/statements');
  await expect(button(page, 'Escolher arquivo')).toBeVisible();
  await open(file.slice(0, -100));
  await expect(page.getByText('O arquivo OFX está incompleto')).toBeVisible();

  await open(file);
  await pick(page, 'Conta', 'Caixinha');
  await expect(page.getByText('Com esta importação, a conta confere com o banco: R$ 787,22')).toBeVisible();
  await choose(0, 'Categoria', 'Aluguel');
  await choose(1, 'O que fazer', 'Escolher transações');
  await field(page.getByRole('dialog'), 'Transações').click();
  await page.getByRole('option').first().click();
  await screenshot(page, 'statement-match');
  await page.getByRole('dialog').getByText('No extrato').click();
  await button(page, 'Conciliar').click();
  await expect(field(rowsOf(page).nth(1), 'Diferença')).toHaveValue(/^Em parte/);
  await choose(2, 'O que fazer', 'Ignorar');
  await expect(page.getByText('1 a conciliar · 1 a criar · 1 a ignorar')).toBeVisible();
  await expect(page.getByText('difere do banco em R$ 1,01')).toBeVisible();
  await button(page, 'Ver o que explica').click();
  await button(page, 'Ver as linhas').click();
  await expect(page.getByRole('row', { name: /COMPRA PESSOAL Só no banco: ignorado/ })).toBeVisible();
  await expect(button(page, 'Trazer de volta')).toBeVisible();
  await expectAccessible(page);
  await screenshot(page, 'statement-review');
  for (let shown = 2; shown > 0; shown -= 1) await button(page, 'Ocultar').first().click();

  await button(page, 'Importar').click();
  await expect(page.getByText('Extrato importado: 1 conciliado · 1 criado · 1 ignorado.')).toBeVisible();
  await expect(button(page, 'Importar')).toBeDisabled();
  await choose(2, 'O que fazer', 'Transferência entre contas');
  await choose(2, 'Conta de destino', 'Reserva');
  await button(page, 'Importar').click();
  await expect(page.getByText(/^A conta confere com o banco: R\$\s787,22/)).toBeVisible();
  await screenshot(page, 'statement-imported');
  await page.getByRole('link', { name: 'TARIFA DE MANUTENÇÃO' }).click();
  await expect(page.getByText('Aluguel')).toBeVisible();

  await page.getByRole('link', { name: 'Caixinha' }).click();
  await expect(page.getByRole('row', { name: /TARIFA DE MANUTENÇÃO.*787,66/ })).toBeVisible();
  await screenshot(page, 'account-statement');
  await page
    .getByRole('button', { name: /Desfazer a importação/ })
    .first()
    .click();
  await button(page.getByRole('dialog'), 'Desfazer').click();
  await expect(page.getByText('Difere em R$ 1,01')).toBeVisible();

  await app.goTo('/finance/recurrences/create');
  await field(page, 'Descrição').fill('Condomínio');
  await field(page, 'Valor de cada vez').fill('900');
  await pick(page, 'Conta', 'Caixinha');
  await screenshot(page, 'recurrence-form');
  await button(page, 'Criar').click();
  await expect(page.getByRole('row', { name: /Condomínio.*-R\$\s900,00/ })).toHaveCount(4);
  await screenshot(page, 'recurrence');
});
