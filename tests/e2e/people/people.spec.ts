import { button, field, fill, link, pick, signIn, signOut } from '../kit/controls';
import { expect, test } from '../kit/fixtures';

const NEWCOMER = { email: 'rita@example.com', password: 'primeira-senha' };

test('an administrator makes a role, a user and a team, and the user changes their password', async ({
  openExample,
}) => {
  const { page, goTo, state } = await openExample();
  const checkbox = (name: string) => page.getByRole('checkbox', { name, exact: true });
  const sees = (text: string) => expect(page.getByText(text).first()).toBeVisible();

  await goTo('/roles/create');
  await fill(page, { Nome: 'Recursos Humanos' });
  await checkbox('Usuários').check();
  await checkbox('Usuários: Remover').uncheck();
  await checkbox('Perfis').check();
  await checkbox('Times: Alterar').check();
  await expect(checkbox('Times: Listar')).toBeChecked();
  await checkbox('Times: Ver').uncheck();
  await expect(checkbox('Times: Alterar')).not.toBeChecked();
  await button(page, 'Criar').click();
  await sees('Perfil Criado');

  await goTo('/users/create');
  await fill(page, { 'E-mail': 'ana@example.com', Senha: NEWCOMER.password, Nome: 'Rita Inventada' });
  await pick(page, 'Perfil', 'Recursos');
  await button(page, 'Criar').click();
  await sees('Este e-mail já está em uso');
  await fill(page, { 'E-mail': NEWCOMER.email });
  await button(page, 'Criar').click();
  await pick(page, 'Vínculo', 'Internos');
  await pick(page, 'Perfil', 'Recursos');
  await expect(page.locator('tbody tr')).toHaveText([/Rita Inventada/]);

  await goTo('/teams/create');
  await fill(page, { Descrição: 'Gente e gestão', Nome: 'Pessoal' });
  await pick(page, 'Membros', 'Gustavo');
  await field(page, 'Membros').fill('rita');
  await page.keyboard.press('Tab');
  await field(page, 'Nome').press('Enter');
  await page.getByRole('link', { name: 'Pessoal', exact: true }).click();
  await sees(NEWCOMER.email);

  await signOut(page);
  await signIn(page, NEWCOMER);
  await expect(page.getByRole('navigation').first()).toBeVisible();
  await button(page, 'Pessoas').click();
  await expect(link(page.getByRole('navigation').first(), 'Times')).toBeVisible();
  await goTo('/profile');
  await fill(page, {
    'Senha Atual': NEWCOMER.password,
    'Nova Senha': 'segunda-senha',
    'Confirmação Nova Senha': 'outra',
  });
  await button(page, 'Atualizar').click();
  await sees('A confirmação é diferente da nova senha');
  await fill(page, { 'Confirmação Nova Senha': 'segunda-senha' });
  await button(page, 'Atualizar').click();
  await sees('Atualização Realizada com Sucesso');
  await expect(field(page, 'Senha Atual')).toHaveValue('');

  await goTo('/users/1/edit');
  await fill(page, { Senha: 'senha-tomada' });
  await button(page, 'Atualizar').click();
  await sees('um usuário com permissões que você não tem');
  await fill(page, { Senha: '' });

  await goTo(`/roles/${(await state()).user?.role_id}/edit`);
  await expect(checkbox('Usuários: Remover')).toBeDisabled();
  await checkbox('Perfis: Ver').uncheck();
  await button(page, 'Atualizar').click();
  await expect(page.getByRole('heading', { name: 'Sem permissão' })).toBeVisible();
});
