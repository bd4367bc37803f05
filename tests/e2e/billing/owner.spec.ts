import { hourlyCosts } from '@shared/api/billing/costs';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { currentInstant, MINUTE, toIso } from '@shared/domain/time';
import { button, field, fill, link, pick, rowsOf, runningBar, section, startFromBar } from '../kit/controls';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';

test("each figure of the owner's dashboard opens its report and equals it, and a margin opens down to its invoice", async ({
  openExample,
}) => {
  const app = await openExample('admin');
  const { page } = app;
  await app.resizeWindow(1024, 640);
  const totals = page.getByRole('group', { name: 'Totais' });
  const headline = (label: string) =>
    totals.locator('p', { has: page.getByText(label, { exact: true }) }).locator('strong');
  const lastTotal = page.locator('tfoot td').last();

  await test.step('a filter that the report remembers does not change what a card opens', async () => {
    await app.goTo('/billing/margins');
    await pick(page, 'Pessoa', 'Carla');
  });
  const reports = {
    'Receita de 12/2026': headline('Receita'),
    'Margem de 12/2026': headline('Margem'),
    'Faturáveis em 12/2026': headline('Horas faturáveis'),
    'Receita recorrente': lastTotal,
    'A faturar': section(page, 'A faturar').locator(lastTotal),
    'A receber em atraso': section(page, 'Totais').locator('small').first(),
    'Caixa em 90 dias': rowsOf(page).last().getByRole('cell').last(),
    'Tickets não fechados': page.getByText(/^\d+ registros?$/),
    'Prazos de 12/2026': lastTotal,
  };
  for (const [title, inReport] of Object.entries(reports)) {
    await app.goTo('/activities/dashboard');
    const card = section(page, title);
    const figure = (await card.locator('strong').innerText()).replace('R$ ', '');
    expect(figure, title).toMatch(/[1-9]/);
    if (title.startsWith('Prazos')) await screenshot(page, 'owner-dashboard');
    await link(card, 'Abrir').click();
    await expect(inReport, title).toHaveText(new RegExp(`^(R\\$ )?${figure.replace('-', '-(R\\$ )?')}( |$)`));
  }

  await test.step('a missing cost leaves no margin, until it is given', async () => {
    const [params] = (await app.api(hourlyCosts.list, { query: { search: 'Diego' } })).data;
    await app.api(hourlyCosts.remove, { params: params! });
    await app.goTo('/billing/margins');
    await button(page, 'Remover os filtros').click();
    await button(page, 'Anterior').click();
    await button(page, 'Anterior').click();
    await button(page, 'Projeto').click();
    await expect(headline('Margem')).toHaveText('Falta custo');
    await screenshot(page, 'margin-missing');
    await button(page, 'Informar o custo').click();
    await field(page, 'Custo da hora').fill('70');
    await button(page, 'Salvar').click();
    await expect(headline('Margem')).toContainText('R$');
  });

  const row = rowsOf(page).filter({ hasText: 'Portal do cooperado' });
  await row.scrollIntoViewIfNeeded();
  await screenshot(page, 'margin-table');
  const margin = await row.getByRole('cell').last().innerText();
  await link(row, 'Portal do cooperado').click();
  await expect(section(page, 'Por pessoa').locator(lastTotal)).toHaveText(margin.split('\n')[0]!);
  await screenshot(page, 'margin-detail');
  await expectAccessible(page);
  await rowsOf(section(page, 'De onde vem a receita')).getByRole('link').first().click();
  await expect(page).toHaveURL(/invoices\/\d+\/show/);

  await app.goTo('/billing/costs');
  const cost = rowsOf(page).filter({ hasText: 'Diego' });
  await cost.getByRole('button', { name: 'Editar' }).click();
  await field(page, 'Custo da hora').fill('72,50');
  await button(page, 'Salvar').click();
  await expect(cost).toContainText('R$ 72,50');
  await screenshot(page, 'costs');
});

test("a project's budget counts down in the timer and the tray, and warns", async ({ openExample }) => {
  const app = await openExample('manager');
  const { page } = app;
  await app.resizeWindow(1024, 640);
  await app.goTo('/projects');
  await page.getByText('Ativos', { exact: true }).click();
  await expect(link(page, 'Implantação do ERP')).toBeVisible();
  await expect(link(page, 'Migração para a nuvem')).toHaveCount(0);
  await screenshot(page, 'projects-active');
  await link(page, 'Prontuário eletrônico').click();
  await expect(section(page, 'Horas e orçamento')).toContainText('R$ 90.000,00');
  await screenshot(page, 'project-budget');

  const { id } = await app.api(projects.create, {
    body: { name: 'Inventário', client_id: 1, status_id: 1 },
  });
  await app.goTo(`/projects/${id}/edit`);
  await fill(page, { 'Orçamento em horas': '1' });
  await screenshot(page, 'project-form');
  await button(page, 'Atualizar').click();
  await expect(page.getByText('Projeto Atualizado')).toBeVisible();
  const start = currentInstant() - 600 * MINUTE;
  const span = { timestamp_start: toIso(start), timestamp_end: toIso(start + 36 * MINUTE - 2) };
  await app.api(activities.create, { body: { project_id: id, type_id: 1, description: 'Antes', ...span } });
  await app.goTo('/timer');
  await startFromBar(page, 'Contagem', 'Inventário');
  await expect(runningBar(page)).toContainText(/Restam 00:23:\d\d no orçamento do projeto/);
  await expect
    .poll(app.trayLabels)
    .toContainEqual(expect.stringMatching(/^Restam 00:2[34] no orçamento do projeto$/));
  await expect
    .poll(async () => (await app.notifications()).map(({ title }) => title))
    .toContain('Projeto passou de 60% do orçamento');
  await screenshot(page, 'timer-budget');

  await app.goTo('/activities/dashboard');
  const card = section(page, 'Projetos perto do orçamento');
  await card.scrollIntoViewIfNeeded();
  await expect(card.getByRole('link', { name: /Prontuário/ })).toBeVisible();
  await expect(section(page, 'Tickets não fechados')).toBeVisible();
  await expect(page.getByRole('heading', { name: /Receita|Margem|Caixa/ })).toHaveCount(0);
  await screenshot(page, 'manager-dashboard');
});
