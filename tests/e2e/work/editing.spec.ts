import type { Locator } from 'playwright/test';
import { clients } from '@shared/api/catalog/clients';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { CNPJ } from '../../support/builders';
import {
  button,
  confirmRemoval,
  field,
  historyRow,
  link,
  pick,
  rowsOf,
  runningBar,
  section,
} from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { startTimer } from '../kit/hours';

test('ten entries move to another project in three clicks, and a day is mended in place, offline too', async ({
  serve,
  launch,
}) => {
  const server = await serve();
  const app = await launch();
  const { page, api } = app;
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: server.url }));
  unwrap(await app.invoke('session:login', ADMIN));
  const { id: client_id } = await api(clients.create, { body: { name: 'Cliente Exemplo', cnpj: CNPJ } });
  const portal = await api(projects.create, { body: { name: 'Portal', status_id: 1, client_id } });
  for (let hour = 8; hour < 18; hour++) {
    const [timestamp_start, timestamp_end] = ['00', '30'].map(
      (minutes) => `2026-12-28 ${String(hour).padStart(2, '0')}:${minutes}:00`,
    );
    await api(activities.create, {
      body: { project_id: 1, type_id: 1, description: `Tarefa das ${hour}h`, timestamp_start, timestamp_end },
    });
  }
  await page.reload();
  const stored = async () => (await api(activities.timer, {})).data.toReversed();
  const onPortal = async () => (await stored()).filter(({ project_id }) => project_id === portal.id).length;
  const undo = () => button(page, 'Desfazer').click();
  async function retype(scope: Locator, label: string, text: string) {
    await scope.getByTitle(label).click();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  async function choose(row: Locator, item: string) {
    await row.getByRole('button', { name: /^Ações de/ }).click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  await test.step('many at once', async () => {
    await field(page, 'Selecionar o dia: Ontem').click();
    await field(page, 'Mover para').click();
    await screenshot(page, 'history-selected');
    await page.getByRole('option', { name: /Portal/ }).click();
    await expect(page.getByText('10 atividades movidas')).toBeVisible();
    await expect.poll(onPortal).toBe(10);
    await expectAccessible(page);
    await undo();
    await expect.poll(onPortal).toBe(0);
    await button(page, 'Limpar a seleção').click();
  });

  const first = historyRow(page, 'Reunião de abertura');
  await test.step('in place', async () => {
    await retype(historyRow(page, 'Tarefa das 8h'), 'Alterar a descrição', 'Reunião de abertura');
    await retype(first, 'Alterar o fim', '25h');
    await expect(page.getByText('Horário inválido')).toBeVisible();
    await field(page, 'Alterar o fim').fill('8h50');
    await page.keyboard.press('Enter');
    await expect(first).toContainText('00:50:00');
    await first.getByTitle('Alterar o projeto').click();
    await screenshot(page, 'history-in-place');
    await pick(page, 'Projeto ou ticket', 'portal', 'Portal');
    await button(first, 'Faturável').click();
    await expect
      .poll(async () => (await stored())[0])
      .toMatchObject({
        description: 'Reunião de abertura',
        project_id: portal.id,
        type_id: 1,
        total: 3000,
        billable: 0,
      });
    await choose(first, 'Duplicar');
    await expect(first).toHaveText([/17:30–18:20/, /08:00–08:50/]);
    await choose(first.first(), 'Remover');
    await confirmRemoval(page);
    await expect(first).toHaveCount(1);
  });

  await test.step('in the list', async () => {
    await link(page, 'Atividades').click();
    await expect(rowsOf(page)).toHaveCount(10);
    await field(page, 'Selecionar Tarefa das 17h').click();
    await field(page, 'Selecionar Tarefa das 15h').click({ modifiers: ['Shift'] });
    await button(page, 'Não faturável').click();
    await screenshot(page, 'list-selected');
    await button(page, 'Limpar a seleção').click();
    await pick(page, 'Faturável', 'não', 'Não faturável');
    await expect(rowsOf(page)).toHaveText([/17h.*Não/, /16h.*Não/, /15h.*Não/, /abertura.*Não/]);
    await link(page, 'Timer').click();
  });

  await test.step('with no server, and on the running timer', async () => {
    await startTimer(app, 'Rascunho');
    await server.stop();
    await retype(runningBar(page), 'Alterar a descrição', 'Proposta');
    await retype(runningBar(page), 'Alterar o início', '13h');
    await expect(runningBar(page).getByRole('timer')).toContainText('00:3');
    await page.reload();
    await choose(first, 'Dividir');
    await field(page, 'Dividir em').fill('8:20');
    await screenshot(page, 'split');
    await page.keyboard.press('Enter');
    await expect(first).toHaveText([/08:20–08:50/, /08:00–08:20/]);
    await choose(first.first(), 'Editar');
    await field(page, 'Descrição').fill('Ata');
    await screenshot(page, 'entry-editor');
    await button(page, 'Salvar').click();
    await choose(historyRow(page, 'Tarefa das 9h'), 'Remover');
    await confirmRemoval(page);
    await expect(section(page, 'Ontem')).toContainText('04:50:00');
    await expect.poll(app.trayLabels).toContain('5 lançamentos aguardam o servidor');
    await screenshot(page, 'edits-offline');
    await undo();

    await server.restart();
    await app.invoke('connection:retry');
    await expect.poll(async () => (await app.timer()).batches).toEqual([]);
    expect((await stored()).slice(0, 3)).toMatchObject([
      { total: 1200 },
      { description: 'Ata', total: 1800 },
      { description: 'Tarefa das 9h' },
    ]);
    expect((await api(activities.timer, {})).current).toMatchObject({
      description: 'Proposta',
      timestamp_start: '2026-12-29 13:00:00',
    });
  });
});

test('a move asks for a type where none fits, and names the frozen hours', async ({ openExample }) => {
  const { page, api, goTo } = await openExample('consultant');
  await page.setViewportSize({ width: 1024, height: 640 });
  const stored = async () => (await api(activities.timer, { query: { start_date: '2026-10-01' } })).data;
  const before = await stored();
  const frozen = before.find(({ locked }) => locked)!;
  const latest = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('checkbox') })
    .first();

  await test.step('to a ticket by keyboard, and undone by Ctrl+Z', async () => {
    await latest.getByTitle('Alterar o projeto').press('Enter');
    await page.keyboard.press('Escape');
    await expect(latest.getByTitle('Alterar o projeto')).toBeFocused();
    await page.keyboard.press('Enter');
    await page.keyboard.type('#');
    await expect(page.getByRole('option').first()).toContainText('#');
    await page.keyboard.press('Enter');
    await expect(latest).toContainText('Ticket #');
    await expect(button(page, 'Desfazer')).toBeVisible();
    await screenshot(page, 'history-small');
    await latest.getByTitle('Alterar o projeto').click();
    await pick(page, 'Projeto ou ticket', 'internas');
    await screenshot(page, 'type-question');
    await button(page, 'Mover').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(latest).toContainText('Atividades internas');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(latest).toContainText('Ticket #');
    await expect(page.getByText('Alteração desfeita')).toBeVisible();
  });

  await test.step('frozen hours', async () => {
    await button(page, 'Ver Mais').click();
    await button(page, 'Ver Mais').click();
    await latest.getByRole('checkbox').click();
    await page
      .getByRole('listitem')
      .filter({ has: page.getByRole('img', { name: 'Mês fechado' }) })
      .first()
      .getByRole('checkbox')
      .click();
    await button(page, 'Não faturável').click();
    await expect(page.getByRole('alert').filter({ hasText: '1 atividade ficou como estava' })).toContainText(
      frozen.description,
    );
    await screenshot(page, 'frozen-named');
    const [first, ...others] = await stored();
    expect(first).toMatchObject({ billable: 0 });
    expect(others.find(({ id }) => id === frozen.id)).toEqual(frozen);
  });

  await goTo('/activities');
  await field(page, 'Selecionar a página').click();
  await expectAccessible(page);
  await screenshot(page, 'list-small');
  await goTo('/activities-consolidated');
  await pick(page, 'Faturável', 'não', 'Não faturável');
  await expect(rowsOf(page).first()).toContainText(/00:00:00$/);
  await screenshot(page, 'report-billable');
});
