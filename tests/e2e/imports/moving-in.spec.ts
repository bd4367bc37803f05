import path from 'node:path';
import { button, field, link, rowsOf } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

const sheet = (name: string) => path.join(import.meta.dirname, '../../api/imports/sheets', `${name}.csv`);

test('contracts and open receivables move in, and out again', async ({ openExample }) => {
  const app = await openExample();
  const { page } = app;
  await app.resizeWindow(1024, 640);
  for (const [list, name, confirmation] of [
    ['/contracts', 'contratos', 'Importar 2 contratos'],
    ['/transactions', 'contas-a-receber', 'Importar 2 contas a receber'],
  ] as const) {
    await app.goTo(list);
    await link(page, 'Importar').click();
    await expect(page.getByText('Arraste para cá a planilha de cont')).toBeVisible();
    await screenshot(page, `${name}-start`);
    await page.locator('input[type=file]').setInputFiles(sheet(name));
    await field(page, 'Criar os clientes que faltam').check();
    await expect(
      rowsOf(page.getByRole('table', { name: 'Como ficam as primeiras linhas' })).last(),
    ).toContainText('R$ 1.400,50');
    await expectAccessible(page);
    await screenshot(page, name);
    await button(page, confirmation).click();
    await expect(button(page, 'Desfazer')).toBeVisible();
  }
  await expect(page.getByRole('region', { name: 'Resumo' })).toContainText('R$ 3.400,50');
  await button(page, 'Desfazer').click();
  await expect(page.getByRole('dialog')).toContainText('2 transações e 1 cliente');
  await button(page.getByRole('dialog'), 'Desfazer').click();
  await expect(page.getByText('Importação desfeita')).toBeVisible();
});
