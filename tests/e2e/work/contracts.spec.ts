import { activities } from '@shared/api/work/activities';
import { TICKET_TYPE_ID } from '@shared/api/work/activity-types';
import { clients } from '@shared/api/catalog/clients';
import { contracts } from '@shared/api/work/contracts';
import { projects } from '@shared/api/work/projects';
import { tickets } from '@shared/api/support/tickets';
import { addDays, formatDay } from '@shared/domain/calendar';
import { currentInstant, dayOf, DEFAULT_ZONE, toIso } from '@shared/domain/time';
import { button, field, fill, historyRow, link, pick, rowsOf, runningBar } from '../kit/controls';
import type { DesktopApp } from '../kit/desktop-app';
import { expect, expectAccessible, screenshot, test } from '../kit/fixtures';
import { storedActivities } from '../kit/hours';

const CLIENT = 'Oficina Fictícia';
const today = dayOf(currentInstant(), DEFAULT_ZONE);
const term = { start_date: addDays(today, -9), finish_date: addDays(today, 90) };

const addClient = (app: DesktopApp) => app.api(clients.create, { body: { name: CLIENT, kind: 'foreign' } });

test("a contract takes its project's billable hours, and says when they will run out", async ({
  openExample,
}) => {
  const app = await openExample('manager');
  const { page } = app;
  const heading = (name: string) => expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  const client = await addClient(app);
  await app.goTo(`/clients/${client.id}/show`);
  await link(page, 'Novo Contrato').click();
  await pick(page, 'Tipo', 'Suporte');
  await pick(page, 'Periodicidade', 'Mensal');
  await fill(page, {
    'Data Início': formatDay(term.start_date),
    'Data Fim': formatDay(term.finish_date),
    'Quantidade Horas': '1:75',
  });
  await expect(field(page, 'Horas proporcionais em ciclos incompletos')).toBeChecked();
  await screenshot(page, 'contract-prorate');
  await pick(page, 'Periodicidade', 'Contrato');
  await button(page, 'Criar').click();
  await expect(page.getByText('Duração inválida')).toBeVisible();
  await fill(page, { 'Quantidade Horas': '10' });
  await button(page, 'Criar').click();
  await heading('Contratos');

  await app.goTo(`/projects/create?client_id=${client.id}`);
  await expect(field(page, 'Contrato')).toHaveValue('Suporte');
  await fill(page, { Nome: 'Revisão anual' });
  await pick(page, 'Status');
  await button(page, 'Criar').click();
  await heading('Projetos');
  const [project] = (await app.api(projects.list, { query: { client_id: client.id, all: 1 } })).data;
  const span = { timestamp_start: `${today} 00:00:00`, timestamp_end: `${today} 06:00:00` };
  const activity = await app.api(activities.create, {
    body: { project_id: project!.id, type_id: 1, description: 'Inventário', ...span },
  });

  await app.goTo('/contracts');
  await fill(page, { 'Período (Contratos mensais)': formatDay(today) });
  const row = rowsOf(page).filter({ hasText: CLIENT });
  await expect(row).toContainText('10:0006:0060%');
  await expect(row).toHaveAttribute('data-tone', 'warning');
  await screenshot(page, 'contracts');
  await link(row, CLIENT).click();
  const cycle = page.getByRole('region', { name: 'Ciclo', exact: true });
  await expect(cycle).toContainText(formatDay(addDays(today, 7)));
  await expect(page.getByRole('table', { name: 'Horas do ciclo' })).toContainText('Revisão anual06:00:00');
  await expect(link(page, 'Inventário')).toBeVisible();

  await app.goTo('/activities/dashboard');
  const card = page.getByRole('region', { name: 'Contratos perto do limite' });
  await expect(card).toContainText('06:00 de 10:00');
  await card.scrollIntoViewIfNeeded();
  await screenshot(page, 'contracts-card');

  await app.goTo(`/activities/${activity.id}/edit`);
  await field(page, 'Faturável').uncheck();
  await button(page, 'Atualizar').click();
  await expect(card).toContainText('Ver contratos');
  await expect(card).not.toContainText(CLIENT);

  await app.goTo(`/projects/${project!.id}/edit`);
  await pick(page, 'Cliente', 'Hospital São Exemplo');
  await button(page, 'Atualizar').click();
  await expect(page.getByRole('dialog')).toContainText('O que vai junto: 06:00 de trabalho.');
  await screenshot(page, 'project-move');
  await button(page, 'Mover').click();
  await expect(link(page, 'Hospital São Exemplo')).toBeVisible();

  await app.goTo('/contracts/2/edit');
  await fill(page, { 'Quantidade Horas': '300,5' });
  await expect(field(page, 'A mudança vale a partir do ciclo')).toHaveValue(
    new RegExp(`^01/${today.slice(5, 7)}`),
  );
  await screenshot(page, 'contract-form');
  await button(page, 'Atualizar').click();
  await expect(cycle).toContainText('de 300:30');
  await expect(page.getByRole('img', { name: /Horas gastas por ciclo/ })).toBeVisible();
  const history = page.getByRole('table', { name: 'Vigências de horas e periodicidade' });
  await button(page, 'Nova vigência').click();
  await pick(page, 'A partir do ciclo', '01/02/2027');
  await pick(page, 'Periodicidade', 'Trimestral');
  await fill(page, { 'Quantidade Horas': '900' });
  await expect(page.getByText('O ciclo de 01/02/2027 a 30/04/2027 fica com 900:00.')).toBeVisible();
  await screenshot(page, 'contract-entry');
  await button(page, 'Salvar').click();
  await button(page, 'Editar a vigência de 01/12/2026').click();
  await fill(page, { 'Quantidade Horas': '280' });
  await button(page, 'Salvar').click();
  await expect(history).toContainText(
    /01\/12\/2026MensalEm vigor280:00.*01\/02\/2027TrimestralAgendada900:00/,
  );
  await screenshot(page, 'contract');
  await button(page, 'Remover a vigência de 01/02/2027').click();
  await button(page, 'Remover').last().click();
  await expect(history).not.toContainText('Agendada');
  await field(page, 'Ciclo').click();
  await page.getByRole('option').last().click();
  await expect(cycle).toContainText('de 120:00');
  await expectAccessible(page);
});

test('one click times a ticket, counts its quota down, and warns once a cycle', async ({
  openExample,
  launch,
}) => {
  const app = await openExample('manager');
  const { page } = app;
  const { id: client_id } = await addClient(app);
  const contract = await app.api(contracts.create, {
    body: { client_id, type_id: 1, period: 'C', hours_qty: 1, ...term },
  });
  const title = 'Balança sem comunicação';
  const { id: ticket_id } = await app.api(tickets.create, {
    body: {
      title,
      description: '<p>Parou.</p>',
      priority_id: 2,
      status_id: 1,
      client_id,
      user_id: (await app.state()).user!.id,
    },
  });
  const log = (on: DesktopApp, start: number, seconds: number) =>
    on.api(activities.create, {
      body: {
        ticket_id,
        type_id: TICKET_TYPE_ID,
        description: 'Antes',
        timestamp_start: toIso(start),
        timestamp_end: toIso(start + seconds),
      },
    });
  const warnings = async (on: DesktopApp) =>
    (await on.notifications()).map((each) => each.title).filter((text) => /contrato/i.test(text));
  await log(app, currentInstant() - 20_000, 36 * 60 - 2);

  await app.goTo(`/tickets/${ticket_id}`);
  await button(page, 'Iniciar timer').click();
  await expect(page.getByRole('group', { name: 'Timer em andamento' })).toContainText(
    /Restam 00:23:\d\d no contrato/,
  );
  await expect.poll(app.trayLabels).toContainEqual(expect.stringMatching(/^Restam 00:2[34] no contrato$/));
  await expect.poll(() => warnings(app)).toEqual(['Contrato passou de 60% das horas']);
  await screenshot(page, 'ticket-timer');
  await app.clickTray('Parar timer');
  await expect(button(page, 'Iniciar timer')).toBeVisible();
  await app.goTo('/timer');
  await expect(historyRow(page, title)).toContainText(`Ticket #${ticket_id} · ${CLIENT}`);
  const [timed] = await storedActivities(app, title);
  expect((await app.api(contracts.show, { params: contract })).cycle?.spent).toBe(36 * 60 - 2 + timed!.total);
  await app.quit();

  const again = await launch({ userData: app.userData });
  await expect.poll(async () => (await again.state()).server, { timeout: 60_000 }).toBe('ready');
  await again.clickTray(`${title} · Ticket #${ticket_id}`);
  await again.goTo('/timer');
  await expect(runningBar(again.page)).toContainText('Restam 00:23');
  await screenshot(again.page, 'timer-quota');
  await log(again, currentInstant() - 10_000, 30 * 60);
  await expect(runningBar(again.page)).toContainText('além do contrato');
  await expect.poll(() => warnings(again)).toEqual(['As horas do contrato acabaram']);
});
