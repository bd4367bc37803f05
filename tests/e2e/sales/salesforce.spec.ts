import { startOrg } from '../../support/salesforce-org';
import { button, fill, link, pick, rowsOf } from '../support/controls';
import { expect, expectAccessible, screenshot, test } from '../support/fixtures';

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
  await expect(dialog).toContainText('O CNPJ "123" é inválido');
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
  await org.close();
});
