import { activities } from '@shared/api/work/activities';
import { currentInstant, DEFAULT_ZONE, HOUR, MINUTE, toIso, toWallTime } from '@shared/domain/time';
import type { ApiClient } from '../../support/api-client';
import { createClient, INTERNAL_WORK } from '../../support/builders';
import { openTicket } from '../../support/support-desk';
import { button, field, pick, runningBar } from '../kit/controls';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';

test('a timer starts at once, and its hours are classified later', async ({
  serve,
  launch,
  consoleErrors,
}) => {
  const app = await launch({ env: { EXPEDIENTE_SERVER_URL: (await serve()).url } });
  const { page } = app;
  await expect.poll(async () => (await app.state()).server).toBe('ready');
  const { user } = unwrap(await app.invoke('session:login', ADMIN));
  await app.resizeWindow(1024, 640);
  const running = async () => (await app.timer()).running;
  const discardRunning = async () => {
    const { activityId } = unwrap(await app.invoke('timer:refresh')).running!;
    await app.api(activities.remove, { params: { id: activityId! } });
    await expect.poll(running).toBeNull();
  };

  await test.step('in a new installation, a description and Enter are enough', async () => {
    await expect(field(page, 'Projeto')).toHaveValue(/Atividades internas/);
    await field(page, 'Descrição').fill('Primeira hora');
    await page.keyboard.press('Enter');
    await expect(runningBar(page)).toContainText('Primeira hora');
    await discardRunning();
  });

  const lastEnd = currentInstant() - HOUR;
  const times = { timestamp_start: toIso(lastEnd - HOUR), timestamp_end: toIso(lastEnd) };
  await app.api(activities.create, { body: { ...INTERNAL_WORK, description: 'Reunião', ...times } });
  const api = { id: user!.id, call: (endpoint, input) => app.api(endpoint, input!) } as ApiClient & {
    id: number;
  };
  const ticket = await openTicket(api, (await createClient(api)).id);

  await test.step('the tray starts with no project, since the last one ended', async () => {
    await app.clickTray(`Desde o fim da última (${toWallTime(lastEnd, DEFAULT_ZONE).slice(11, 16)})`);
    await expect.poll(running).toMatchObject({ start: lastEnd, work: { project_id: null } });
    await expect(runningBar(page)).toContainText('Sem projeto');
  });

  const opened = app.electron.waitForEvent('window');
  await app.clickTray('Nova atividade');
  const quick = await opened;
  consoleErrors.watch(quick);
  const input = field(quick, 'Atividade, projeto ou ticket');
  async function reopen() {
    await expect(input).toHaveValue('');
    await app.clickTray('Nova atividade');
  }

  await test.step('quick entry finds a ticket by its words, and one key starts 20 minutes ago', async () => {
    await input.fill('impressora');
    await expect(quick.getByRole('option')).toHaveText([/impressoraSem projeto/, /Impressora parada/]);
    await expectAccessible(quick);
    await screenshot(quick, 'quick-start');
    await input.press('ControlOrMeta+2');
    await expect(quick.getByRole('alert')).toHaveText('A última atividade ainda está em andamento.');
    const before = currentInstant();
    await input.press('ControlOrMeta+3');
    await expect.poll(running).toMatchObject({ work: { description: 'impressora', project_id: null } });
    expect((await running())!.start).toBeGreaterThan(before - 21 * MINUTE);
    expect((await running())!.start).toBeLessThan(currentInstant() - 19 * MINUTE);
  });

  await test.step("new text starts, and so does a ticket's number, with no pause before Enter", async () => {
    await reopen();
    await input.fill('Ligação');
    await input.press('Enter');
    await expect.poll(running).toMatchObject({ work: { description: 'Ligação', project_id: null } });
    await discardRunning();
    await reopen();
    await input.fill(`#${ticket.id}`);
    await input.press('Enter');
    await expect.poll(running).toMatchObject({ work: { ticket_id: ticket.id } });
  });

  await test.step('the month cannot be submitted until they are classified', async () => {
    const notice = page.getByRole('status').filter({ hasText: 'a classificar' });
    await expect(notice).toContainText('Há 2 atividades a classificar');
    await screenshot(page, 'unclassified-timer');
    await button(notice, 'Classificar').click();
    await screenshot(page, 'unclassified-list');
    const { data } = await app.api(activities.list, { query: { without: 'type' } });
    await expect(page.locator('tbody').getByRole('row')).toHaveCount(2);
    await app.goTo(`/activities/${data[0]!.id}/edit`);
    await pick(page, 'Ou um ticket', 'Impressora');
    await screenshot(page, 'unclassified-form');
    await button(page, 'Atualizar').click();
    await expect(page.locator('tbody').getByRole('row')).toHaveCount(1);

    await app.goTo(`/month-closings/${user!.id}/${data[0]!.timestamp_start.slice(0, 7)}`);
    await expect(button(page, 'Enviar para aprovação')).toBeDisabled();
    await screenshot(page, 'unclassified-closing');
    await button(notice, 'Classificar').click();
    await pick(page, 'Projeto', 'internas');
    await pick(page, 'Tipo', 'Consultoria');
    await button(page, 'Atualizar').click();
    await expect(button(page, 'Enviar para aprovação')).toBeEnabled();
    await expect(notice).toBeHidden();
  });
});
