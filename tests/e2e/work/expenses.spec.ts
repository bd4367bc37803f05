import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { readPdf } from '../../support/pdf';
import { button, confirmRemoval, field, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

test('a manager records a trip and a ticket expense, and finds them in the report', async ({
  launch,
  newFolder,
  serve,
}) => {
  const app = await launch();
  unwrap(
    await app.invoke('connection:choose', { mode: 'remote', url: (await serve({ example: true })).url }),
  );
  await app.signInAs('manager');
  const { page } = app;

  await test.step('a trip, by its distance', async () => {
    await app.goTo('/expenses/create');
    await expect(button(page, 'Criar')).toBeDisabled();
    await pick(page, 'Tipo', 'Quilometragem');
    await pick(page, 'Centro de Custo', 'OPE');
    await fill(page, { Descrição: 'Visita ao galpão' });
    await button(page, 'Criar').click();
    await expect(page.getByText('Distância é requerido')).toBeVisible();
    await fill(page, { 'Distância (km)': '37,5' });
    const route = { name: 'trajeto.txt', mimeType: 'text/plain', buffer: Buffer.from('37,5') };
    await page.locator('input[type=file]').setInputFiles(route);
    await button(page, 'Criar').click();
    await expect(rowsOf(page).first()).toContainText(/Visita ao galpão.*37,5 km.*37,50/);
    await page.getByText('Todas Despesas').click();
    await expect(rowsOf(page)).toHaveCount(20);
    await screenshot(page, 'expenses');
  });

  await test.step('changed to an amount, then removed', async () => {
    await link(page, 'Visita ao galpão').click();
    await expect(button(page, 'trajeto.txt')).toBeVisible();
    await link(page, 'Editar').click();
    await expect(field(page, 'Distância (km)')).toHaveValue('37,50');
    await pick(page, 'Tipo', 'Transporte');
    await fill(page, { 'Valor (R$)': '52,30' });
    await button(page, 'Atualizar').click();
    await expect(page.getByText('R$ 52,30')).toBeVisible();
    const receipt = { name: 'recibo.txt', mimeType: 'text/plain', buffer: Buffer.from('52,30') };
    await page.locator('input[type=file]').setInputFiles(receipt);
    await expect(button(page, 'recibo.txt')).toBeVisible();
    await screenshot(page, 'expense');
    await button(page, 'Remover').click();
    await confirmRemoval(page, 'Deseja remover esta despesa?');
    await expect(page.getByRole('heading', { name: 'Despesas', exact: true })).toBeVisible();
  });

  await test.step('on a ticket', async () => {
    await app.goTo('/tickets/10/show');
    await button(page, 'Lançar despesa').click();
    await pick(page, 'Tipo', 'Hospedagem');
    await pick(page, 'Centro de Custo', 'OPE');
    await fill(page, { Descrição: 'Hotel da implantação', 'Valor (R$)': '9.400,50' });
    await button(page, 'Adicionar').click();
    await expect(rowsOf(page.getByRole('dialog'))).toContainText(['R$ 9.400,50']);
    await expect(field(page, 'Descrição')).toHaveValue('');
    await expectAccessible(page);
    await screenshot(page, 'expenses-dialog');
    await button(page, 'Cancelar').click();
    await expect(page.getByRole('region', { name: 'Despesas' })).toContainText('Hotel da implantação');
  });

  await test.step('the report leads to its rows', async () => {
    await app.goTo('/expenses-activity');
    await expect(rowsOf(page).first()).toContainText('R$ 9.');
    await screenshot(page, 'expenses-report');
    await rowsOf(page).first().getByRole('link').click();
    await expect(link(page, 'Hotel da implantação')).toBeVisible();
  });

  await test.step('those rows as a PDF', async () => {
    const file = path.join(await newFolder(), 'despesas.pdf');
    await app.answerSaveDialog(file);
    await button(page, 'Outros formatos').click();
    await page.getByRole('menuitem', { name: 'PDF' }).click();
    await expect(page.getByText('Arquivo salvo: despesas.pdf')).toBeVisible({ timeout: 30_000 });
    expect(await readPdf(await readFile(file))).toContain('9.400,50');
  });
});
