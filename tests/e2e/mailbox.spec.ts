import { freePort } from '../support/free-port';
import { button, fill } from './support/controls';
import { expect, expectAccessible, test } from './support/fixtures';

test('a mailbox that cannot be read is announced, with its cause', async ({ openExample }) => {
  const app = await openExample('admin');
  const { page } = app;
  await app.goTo('/mailbox/settings');
  const Porta = String(await freePort());
  await fill(page, { Servidor: '127.0.0.1', Porta, Usuário: 'suporte@example.com', Senha: 'segredo' });
  await button(page, 'Salvar').click();
  await button(page, 'Testar conexão').click();
  await expect(page.getByRole('alert').filter({ hasText: 'recusou a conexão' })).toBeVisible();
  await expect(page.getByText('Última falha')).toBeVisible();
  await app.goTo('/mailbox/messages');
  await expect(page.getByText('A caixa de entrada não pôde ser lida')).toBeVisible();
  await expectAccessible(page);
});
