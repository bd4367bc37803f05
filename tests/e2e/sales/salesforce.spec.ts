import { startOrg } from '../../support/salesforce-org';
import { button, fill, link, pick, rowsOf, section } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

const expectUncut = async (table, cells = '[data-kind=number], [data-kind=number] *') =>
  expect(
    await table
      .locator(cells)
      .evaluateAll((all) =>
        all.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent),
      ),
  ).toEqual([]);

test('"Sincronizar" leads to the settings, and then fills the three lists', async ({ openExample }) => {
  const org = await startOrg();
  const account = org.add('Account', { Name: 'Abacaxi Fictício', CNPJ__c: '123' });
  org.add('Opportunity', { Name: 'Rede nova', AccountId: account.Id, StageName: 'Needs Analysis' });
  org.add('Opportunity', {
    Name: 'Rede ganha',
    AccountId: account.Id,
    StageName: 'Closed Won',
    IsWon: true,
    Amount: 10,
  });
  const app = await openExample('admin');
  const { page } = app;
  const dialog = page.getByRole('dialog', { name: 'Sincronização com o Salesforce' });

  await app.goTo('/clients');
  await button(page, 'Sincronizar').click();
  await expect(dialog).toContainText('não está configurada');
  await link(dialog, 'Abrir as configurações').click();

  await fill(page, {
    Endereço: org.url,
    'Chave do consumidor': org.settings.client_id,
    'Segredo do consumidor': org.settings.client_secret,
    'Campo do CNPJ na conta': 'CNPJ__c',
  });
  await button(page, 'Salvar').click();
  await button(page, 'Testar conexão').click();
  await expect(page.getByText('A conexão com o Salesforce funciona.')).toBeVisible();
  await screenshot(page, 'salesforce-settings');
  await pick(page, 'Needs Analysis', 'Qualificação');
  await button(page, 'Salvar').click();
  await expect(button(page, 'Testar conexão')).toBeEnabled();

  await app.goTo('/clients');
  await button(page, 'Sincronizar').click();
  await expect(page.getByText('Clientes Sincronizados com Sucesso!')).toBeVisible();
  await expect(rowsOf(dialog).getByRole('cell')).toHaveText(['Clientes', '1', '0', '0', '0']);
  await expect(dialog).toContainText('"123" não é um CNPJ nem um CPF válido');
  await expectAccessible(page);
  await screenshot(page, 'salesforce-summary');
  await dialog.getByText('Fechar').click();
  await expect(rowsOf(page).filter({ hasText: 'Abacaxi Fictício' })).toBeVisible();

  for (const [path, title, record] of [
    ['/opportunity', 'Oportunidades', 'Rede nova'],
    ['/sales', 'Vendas', 'Rede ganha'],
  ]) {
    await app.goTo(path);
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await button(page, 'Sincronizar').click();
    await expect(page.getByText(`${title} Sincronizadas com Sucesso!`)).toBeVisible();
    await dialog.getByText('Fechar').click();
    await expect(rowsOf(page).filter({ hasText: record })).toBeVisible();
  }

  await test.step('a sale that differs from its deal is settled', async () => {
    await rowsOf(page).filter({ hasText: 'Rede ganha' }).getByRole('link').click();
    await expect(rowsOf(section(page, 'Itens'))).toContainText('Não informado');
    await button(page, 'Editar Rede ganha').click();
    await fill(page, { Quantidade: '120.000', 'Preço de Custo': '90', 'Preço de Venda': '100' });
    await button(page, 'Atualizar').click();
    await expect(page.getByText('O total é R$ 12.000.000,00 aqui e R$ 10,00 no Salesforce.')).toBeVisible();
    await expectUncut(section(page, 'Itens'));
    await screenshot(page, 'sale-differs');
    await app.goTo('/sales');
    await expect(rowsOf(page).first()).toContainText('Difere do Salesforce');
    await expectUncut(rowsOf(page).first(), 'td:first-child, td[data-kind=number]');
    await screenshot(page, 'sales-differing');
    await rowsOf(page).first().getByRole('link').click();
    await button(page, 'Usar os itens do Salesforce').click();
    await button(page, 'Usar os itens').click();
    await expect(rowsOf(section(page, 'Itens'))).toContainText('R$ 10,00');
  });

  await test.step('its client is merged into another', async () => {
    await link(page, 'Abacaxi Fictício').click();
    await button(page, 'Unir').click();
    await pick(page, 'Cliente que fica', 'Hospital');
    await expect(page.getByRole('dialog')).toContainText('Oportunidade (2), Venda (1)');
    await screenshot(page, 'client-merge');
    await button(page.getByRole('dialog'), 'Unir').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Hospital');
    await expect(section(page, 'Vendas')).toContainText('Rede ganha');
  });
  await org.close();
});
