import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { button, fill, link, rowsOf } from '../kit/controls';
import { expect, test, unwrap } from '../kit/fixtures';
import { answeringCsv } from '../kit/gateway';

const CSV = 'Nome;Valor Total\nSão João;1,12\n';

test("finance keeps accounts and categories, and saves the expense report, on the specification's server", async ({
  launch,
  newFolder,
  serve,
}) => {
  const [app, server] = await Promise.all([launch(), serve({ example: true, specOnly: true })]);
  const gateway = await answeringCsv(server.url, CSV);
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: gateway.url }));
  unwrap(await app.invoke('session:login', { email: 'fabio@example.com', password: 'exemplo123' }));
  const { page } = app;

  async function renameFirst(name: string, submit: string) {
    await rowsOf(page).first().getByRole('link').first().click();
    await link(page, 'Editar').click();
    await fill(page, { Nome: name });
    await button(page, submit).click();
  }

  await link(page, 'Contas Financeiras').click();
  await renameFirst('A conta', 'Atualizar');
  await expect(page.getByText('Conta Atualizada com Sucesso!')).toBeVisible();

  await link(page, 'Categorias').click();
  await expect(page.getByRole('heading', { name: 'Categoria Financeira' })).toBeVisible();
  await renameFirst('A categoria', 'Salvar');
  await expect(rowsOf(page).first()).toContainText('A categoria');

  const file = path.join(await newFolder(), 'report.csv');
  await app.answerSaveDialog(file);
  await app.goTo('/expenses-activity');
  await button(page, 'Exportar').click();
  await expect(page.getByText('Arquivo salvo: report.csv')).toBeVisible();
  expect(await readFile(file, 'utf8')).toContain(CSV);
  await gateway.close();
});
