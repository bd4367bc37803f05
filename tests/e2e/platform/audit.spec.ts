import { roles } from '@shared/api/people/roles';
import { expect, test } from '../kit/fixtures';

test("a change shows in its record's history and in the audit log", async ({ openExample }) => {
  const app = await openExample();
  const { page } = app;
  await app.goTo('/clients/1/edit');
  await page.getByLabel('Nome Fantasia').fill('Aurora Renomeada');
  await page.getByRole('button', { name: 'Atualizar' }).click();
  await page.getByRole('button', { name: 'Alterações deste registro' }).click();
  const change = page.getByRole('row', { name: /Aurora Fictícia → Aurora Renomeada/ });
  await expect(change).toContainText('Ana Exemplo');

  await page.keyboard.press('Escape');
  const params = await app.api(roles.create, {
    body: { name: 'Estágio', permissions: ['clients.index', 'teams.index'] },
  });
  await app.api(roles.update, { params, body: { permissions: ['clients.index', 'projects.index'] } });
  await app.goTo('/audit-log');
  await expect(page.getByRole('row', { name: /Incluído: Projetos.*Retirado: Times/ })).toBeVisible();
  await expect(change).toContainText('Cliente');
});
