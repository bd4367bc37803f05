import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { ofxFile, ofxStatement } from '../../support/ofx';
import { button, field, pick, rowsOf } from '../support/controls';
import { expect, expectAccessible, screenshot, test } from '../support/fixtures';

test('finance reviews a bank statement and imports it once', async ({ openExample }) => {
  const app = await openExample('finance');
  const { page } = app;
  const today = dayOf(currentInstant(), DEFAULT_ZONE).replaceAll('-', '');
  const file = ofxFile(
    ofxStatement(
      [
        [today, '-12,34', 'TARIFA DE MANUTENÇÃO'],
        [today, '0,57', 'PIX RECEBIDO'],
        [today, '-1,01', 'COMPRA PESSOAL'],
      ],
      '98765-4',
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
  await pick(page, 'Conta');
  await choose(0, 'Categoria', 'Aluguel');
  await choose(1, 'O que fazer', 'Escolher outra transação');
  await choose(1, 'Transação em aberto');
  await choose(2, 'O que fazer', 'Ignorar');
  await expect(page.getByText('1 a conciliar · 1 a criar · 1 a ignorar')).toBeVisible();
  await expectAccessible(page);
  await screenshot(page, 'statement-review');

  await button(page, 'Importar').click();
  await expect(page.getByText('Extrato importado: 1 conciliado · 1 criado · 1 ignorado.')).toBeVisible();
  await expect(page.getByText('2 já importados')).toBeVisible();
  await expect(button(page, 'Importar')).toBeDisabled();
  await screenshot(page, 'statement-imported');
  await page.getByRole('link', { name: 'TARIFA DE MANUTENÇÃO' }).click();
  await expect(page.getByText('Aluguel')).toBeVisible();
});
