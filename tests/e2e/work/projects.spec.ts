import { formatDay } from '@shared/domain/calendar';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { button, confirmRemoval, field, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, test } from '../kit/fixtures';

test('a project is created, filtered, moved to another status and removed', async ({ openExample }) => {
  const { page, goTo } = await openExample('manager');
  await goTo('/clients/3/show');
  await link(page, 'Novo Projeto').click();
  await expect(field(page, 'Cliente')).toHaveValue('Hospital São Exemplo');
  await button(page, 'Criar').click();
  await expect(field(page, 'Nome')).toBeFocused();
  await expect(page.getByText('Status é requerido')).toBeVisible();
  await field(page, 'Nome').fill('Telemedicina');
  await field(page, 'Código').fill('P-0001');
  await pick(page, 'Status', 'planej', 'Planejamento');
  await pick(page, 'Responsável', 'joao', 'João');
  await field(page, 'Times').click();
  await page.getByRole('option').first().click();
  await field(page, 'Nome').press('Enter');
  await expect(field(page, 'Código')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Código').fill('');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Projetos' })).toBeVisible();

  await pick(page, 'Cliente', 'exemplo sao', 'Hospital São Exemplo');
  await page.reload();
  await expect(field(page, 'Cliente')).toHaveValue('Hospital São Exemplo');
  await field(page, 'Período').fill(formatDay(dayOf(currentInstant(), DEFAULT_ZONE)));
  await expect(rowsOf(page)).toHaveText([/Telemedicina/]);
  await button(page, 'Ver todos').click();
  await expect(rowsOf(page)).toHaveText([/Telemedicina.*João/, /Prontuário/]);
  await button(page, 'Nome').click();
  await expect(rowsOf(page)).toHaveText([/Prontuário/, /Telemedicina/]);
  await link(page, 'Telemedicina').click();
  await expect(page.getByRole('complementary')).toContainText(/João.*Escritório/);

  await button(page, 'Alterar Estado').click();
  await pick(page, 'Status', 'andamento');
  await expect(button(page, 'Atualizar')).toBeDisabled();
  await field(page, 'Motivo').fill('Contrato assinado');
  await page.keyboard.press('Escape');
  await button(page, 'Continuar editando').click();
  await button(page, 'Atualizar').click();
  await expect(page.getByRole('main').getByText('Em andamento')).toBeVisible();
  await button(page, 'Histórico').click();
  const history = page.getByRole('dialog', { name: 'Histórico de Alteração de Status' });
  await expect(rowsOf(history)).toHaveText([/Contrato assinado.*Gustavo.*Em andamento/, /Planejamento/]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Histórico')).toBeFocused();

  await button(page, 'Remover').click();
  await confirmRemoval(page);
  await expect(rowsOf(page)).toHaveText([/Prontuário/]);

  await test.step('the internal project is saved without a client', async () => {
    await button(page, 'Remover os filtros').click();
    await link(page, 'Atividades internas').click();
    await link(page, 'Editar').click();
    await field(page, 'Nome').fill('Trabalho interno');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Trabalho interno' })).toBeVisible();
  });
});

test('before the 15th a list opens on last month, says so and offers this one', async ({
  setClock,
  openExample,
}) => {
  setClock('2026-03-14 12:00:00');
  const { page, goTo } = await openExample();
  await goTo('/projects');
  await expect(field(page, 'Período')).toHaveValue('01/02/2026 - 28/02/2026');
  await button(page, 'Ver mês atual').click();
  await expect(field(page, 'Período')).toHaveValue('01/03/2026 - 31/03/2026');
  await button(page, 'Seguinte').click();
  await expect(field(page, 'Período')).toHaveValue('01/04/2026 - 30/04/2026');
  await button(page, 'Abrir calendário').click();
  await button(page, '6 abril 2026').click();
  await button(page, '10 abril 2026').click();
  await expect(field(page, 'Período')).toHaveValue('06/04/2026 - 10/04/2026');
});

test('a project leads to its owner and teams, for those who may open them', async ({ openExample }) => {
  const { page, goTo } = await openExample();
  await goTo('/projects/2/show');
  const facts = page.getByRole('complementary');
  await expect(facts.locator('a[href^="/teams/"]').first()).toBeVisible();
  await facts.locator('a[href^="/users/"]').click();
  await expect(page).toHaveURL(/\/users\/\d+\/show$/);
});
