import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { licenses } from '@shared/api/catalog/licenses';
import { addDays, formatDay } from '@shared/domain/calendar';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { button, field, fill, link, pick } from '../kit/controls';
import { expect, expectAccessible, test, unwrap } from '../kit/fixtures';
import { runCli } from '../kit/standalone-server';

test('a seller adds a module, licenses it, and hands over a file that verifies', async ({
  launch,
  serve,
  newFolder,
}) => {
  // Far behind UTC, where a day read as an instant would show as the one before.
  const app = await launch({ env: { TZ: 'Pacific/Pago_Pago' } });
  unwrap(
    await app.invoke('connection:choose', { mode: 'remote', url: (await serve({ example: true })).url }),
  );
  await app.signInAs('sales');
  const { page } = app;
  const lastDay = addDays(dayOf(currentInstant(), DEFAULT_ZONE), 20);

  await test.step('the module', async () => {
    await app.goTo('/product/modules/create');
    await fill(page, { Nome: 'Fiscal', Descrição: 'Emite **notas**' });
    await pick(page, 'Produto', 'WMS Modelo');
    await button(page, 'Criar').click();
    await expect(page.getByText('Módulo de Produto Criado')).toBeVisible();
    await page.getByRole('link', { name: 'Fiscal' }).click();
    await expect(page.getByRole('region', { name: 'Descrição' }).locator('strong')).toHaveText('notas');
    await app.goTo('/product/modules/1');
    await expect(page.getByRole('heading', { name: 'Básico' })).toBeVisible();
  });

  await test.step('the form', async () => {
    await app.goTo('/licenses/create');
    await pick(page, 'Produto', 'ERP Modelo');
    await pick(page, 'Módulo', 'Integrações');
    await pick(page, 'Produto', 'WMS Modelo');
    await expect(field(page, 'Módulo')).toHaveValue('');
    await field(page, 'Módulo').click();
    await expect(page.getByRole('option')).toHaveText(['Básico', 'Fiscal', 'Relatórios']);
    await page.getByRole('option', { name: 'Fiscal' }).click();
    await pick(page, 'Cliente', 'Aurora');
    await fill(page, { 'Qtd. Itens': '1.200', Expiração: '01/01/2020' });
    await button(page, 'Criar').click();
    await expect(page.getByText('Expiração não pode ser anterior a hoje')).toBeVisible();
    await field(page, 'Perpétua').check();
    await expect(field(page, 'Expiração')).toBeDisabled();
    await expect(field(page, 'Expiração')).toHaveValue('');
    await field(page, 'Perpétua').uncheck();
    await button(page, 'Criar').click();
    await expect(page.getByText('Expiração é requerida')).toBeVisible();
    await fill(page, { Expiração: formatDay(lastDay) });
    await button(page, 'Criar').click();
    await expect(page.getByText('Licença Criada')).toBeVisible();
    await expect(button(page, 'Ver Licença')).toBeVisible();
    await app.goTo('/licenses');
  });

  await test.step('the key, the text and the file', async () => {
    const folder = await newFolder();
    const [key, file] = [path.join(folder, 'key.pem'), path.join(folder, 'license.lic')];
    await app.answerSaveDialog(key);
    await button(page, 'Salvar chave pública').click();
    await expect(page.getByText('Arquivo salvo: key.pem')).toBeVisible();

    const row = page.getByRole('row').filter({ hasText: 'Fiscal' });
    await expect(row).toContainText(new RegExp(`${formatDay(lastDay)}1\\.200Expira em \\d+ dias`));
    await row.getByRole('link').click();
    await button(page, 'Ver Licença').click();
    await button(page, 'Copiar').click();
    await expect(page.getByText('Licença copiada com sucesso!')).toBeVisible();
    await expectAccessible(page);
    await app.answerSaveDialog(file);
    await button(page, 'Download').click();
    await expect(page.getByText('Arquivo salvo: license.lic')).toBeVisible();

    const [params] = (await app.api(licenses.list, { query: { search: 'fiscal' } })).data;
    const { data } = await app.api(licenses.text, { params });
    expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(data);
    expect(path.basename((await app.saveDialogs())[1])).toBe('license.lic');
    expect(await readFile(file)).toEqual(Buffer.from(data));
    expect((await runCli(['verify-license', file, '--public-key', key])).stdout).toContain(
      formatDay(lastDay),
    );
  });

  await test.step("a perpetual one, from the client's page, of a product with no module yet", async () => {
    await app.goTo('/clients/2/show');
    await page.getByRole('link', { name: 'Nova Licença' }).click();
    await pick(page, 'Produto', 'Backup');
    await link(page, 'Cadastrar').click();
    await fill(page, { Nome: 'Cofre', Descrição: 'Guarda cópias' });
    await button(page, 'Criar').click();
    await pick(page, 'Módulo', 'Cofre');
    await fill(page, { 'Qtd. Itens': '3', Expiração: '31/0' });
    await field(page, 'Perpétua').check();
    await button(page, 'Criar').click();
    await expect(page.getByRole('main')).toContainText(/Cofre.*Rota Modelo.*Perpétua/);
  });
});
