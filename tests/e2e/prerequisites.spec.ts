import { button, choice, field, fill, link, pick } from './support/controls';
import { ADMIN, expect, expectAccessible, test } from './support/fixtures';

test('a form with nothing to pick leads to what it needs, and comes back as it was left', async ({
  launch,
}) => {
  const { page, goTo } = await launch();
  await choice(page, 'Usar neste computador').click();
  await fill(page, { Nome: 'Ana Exemplo', 'E-mail': ADMIN.email, Senha: ADMIN.password });
  await button(page, 'Criar administrador').click();
  await expect(page.getByRole('heading', { name: 'Timer' })).toBeVisible();

  await goTo('/opportunity/create');
  await fill(page, { Título: 'Portal de pedidos' });
  await expect(page.getByText('Ainda não há gerentes de conta.')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Cadastrar').click();
  await pick(page, 'Usuário', 'Ana');
  await button(page, 'Criar').click();

  await expect(field(page, 'Título')).toHaveValue('Portal de pedidos');
  await pick(page, 'Gerente', 'Ana');
  await expect(link(page, 'Cadastrar')).toBeHidden();
  await button(page, 'Criar').click();
  await expect(page.getByRole('heading', { name: 'Portal de pedidos' })).toBeVisible();
});
