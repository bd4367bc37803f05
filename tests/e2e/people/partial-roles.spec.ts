import { roles } from '@shared/api/people/roles';
import { teams } from '@shared/api/people/teams';
import { button, field, fill, link, pick, rowsOf, signIn } from '../kit/controls';
import { ADMIN, expect, test, unwrap } from '../kit/fixtures';

const COLLEAGUE = { email: 'rita@example.com', password: 'primeira-senha' };

test('a role that creates without listing, or edits without opening, meets no dead end', async ({
  serve,
  launch,
  openBrowser,
}) => {
  const { url } = await serve();
  const { page: desktop, invoke, api } = await launch();
  unwrap(await invoke('connection:choose', { mode: 'remote', url }));
  await signIn(desktop, ADMIN);
  await expect(desktop).toHaveURL(/\/timer$/);
  const role = await api(roles.create, { body: { name: 'Parcial', permissions: ['teams.store'] } });
  const body = { ...COLLEAGUE, name: 'Rita Inventada', role_id: role.id };
  unwrap(await invoke('api:request', { method: 'POST', path: 'users', body }));

  const page = await openBrowser(url);
  await signIn(page, COLLEAGUE);
  await button(page, 'Pessoas').click();
  await link(page, 'Novo Time').click();
  await fill(page, { Nome: 'Plantão', Descrição: 'Fins de semana' });
  await button(page, 'Criar').click();
  await expect(page).toHaveURL(/\/profile$/);

  const permissions = ['teams.index', 'teams.store', 'teams.update'] as const;
  await api(roles.update, { params: role, body: { permissions: [...permissions] } });
  await page.reload();
  await link(page, 'Times').click();
  await expect(link(page.getByRole('navigation'), 'Novo Time')).toBeHidden();
  await rowsOf(page).getByRole('link').first().click();
  await expect(field(page, 'Nome')).toHaveValue('Plantão');
  await pick(page, 'Membros', 'Rita');
  await fill(page, { Nome: 'Sobreaviso' });
  await button(page, 'Atualizar').click();
  await expect(rowsOf(page)).toHaveText([/Sobreaviso/]);
  expect((await api(teams.list, {})).data).toMatchObject([{ name: 'Sobreaviso' }]);
});
