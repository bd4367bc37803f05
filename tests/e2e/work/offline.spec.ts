import { activities } from '@shared/api/work/activities';
import {
  currentInstant,
  DAY,
  dayInterval,
  dayOf,
  DEFAULT_ZONE,
  HOUR,
  MINUTE,
  toIso,
} from '@shared/domain/time';
import { button, field, fill, historyRow, rowsOf, runningBar, startFromBar } from '../kit/controls';
import type { DesktopApp } from '../kit/desktop-app';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { gatekeeping } from '../kit/gateway';
import { storedActivities } from '../kit/hours';

async function connect(app: DesktopApp, url: string) {
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url }));
  unwrap(await app.invoke('session:login', ADMIN));
  await expect(field(app.page, 'Descrição')).toBeVisible();
}

/** Stops the main process's clock at an instant, with the user at the keyboard, and then raises a power event. */
const at = (app: DesktopApp, instant: number, event: string) =>
  app.electron.evaluate(
    ({ powerMonitor }, change) => {
      Date.now = () => change.instant * 1000;
      powerMonitor.emit(change.event);
    },
    { instant, event },
  );

const question = ({ page }: DesktopApp) => page.getByRole('dialog', { name: 'Você esteve ausente' });

const totals = async (app: DesktopApp, description: string) =>
  (await storedActivities(app, description)).map(({ total, timestamp_end }) => timestamp_end && total);

test('the last week shows at launch, before the server has answered', async ({ serve, launch }) => {
  let admitted = Promise.resolve(undefined);
  const gateway = await gatekeeping((await serve()).url, () => admitted);
  const first = await launch();
  await connect(first, gateway.url);
  for (const [description, daysAgo] of [['Recente', 2] as const, ['Antiga', 20] as const]) {
    const start = currentInstant() - daysAgo * DAY;
    const times = { timestamp_start: toIso(start), timestamp_end: toIso(start + HOUR) };
    await first.api(activities.create, { body: { project_id: 1, type_id: 1, description, ...times } });
  }
  await expect.poll(async () => (await first.timer()).entries).toHaveLength(1);
  await first.quit();

  const answer = Promise.withResolvers<undefined>();
  admitted = answer.promise;
  const { page } = await launch({ userData: first.userData });
  await expect(historyRow(page, 'Recente')).toBeVisible();
  await expect(button(page, 'Ver Mais')).toBeHidden();
  answer.resolve(undefined);
  await expect(historyRow(page, 'Antiga')).toBeVisible();
  await expect(historyRow(page, 'Recente')).toHaveCount(1);
  await expect(button(page, 'Ver Mais')).toBeVisible();
  await gateway.close();
});

test('launched with no server, the timer starts, stops, resumes and takes typed hours', async ({
  serve,
  launch,
}) => {
  const server = await serve();
  const first = await launch();
  await connect(first, server.url);
  expect(unwrap(await first.invoke('timer:catalog')).projects).toHaveLength(1);
  await first.quit();
  await server.stop();

  const app = await launch({ userData: first.userData });
  const { page } = app;
  await startFromBar(page, 'Sem rede', 'interna');
  await button(page, 'Parar').click();
  await page.getByText('Manual').click();
  await fill(page, { Descrição: 'Anotada no papel', Início: '02/03/2026 09:00', Duração: '1:30' });
  await button(page, 'Salvar').click();
  const waiting = page.getByRole('table', { name: 'Guardadas neste computador' });
  await expect(rowsOf(waiting)).toHaveText([/Sem rede/, /Anotada no papel.*01:30:00/]);
  await page.getByText('Automático').click();
  await button(page, 'Retomar Sem rede').click();
  await expect(runningBar(page)).toContainText('Sem rede');
  await expect.poll(app.trayLabels).toContain('3 lançamentos aguardam o servidor');
  await screenshot(page, 'timer-offline');

  await server.restart();
  await expect(historyRow(page, 'Sem rede')).toHaveCount(1, { timeout: 20_000 });
  await expect.poll(async () => (await app.timer()).unsent).toEqual([]);
  expect(await totals(app, 'Sem rede')).toEqual([null, expect.any(Number)]);
  const query = { timestamp_start: '2026-03-02', timestamp_end: '2026-03-02' };
  expect((await app.api(activities.list, { query })).data).toMatchObject([{ total: 90 * MINUTE }]);

  await test.step("the screen and the tray both count a queued hour in today's total", async () => {
    await server.stop();
    const { start } = dayInterval(dayOf(currentInstant(), DEFAULT_ZONE), DEFAULT_ZONE);
    const { work } = (await app.timer()).running!;
    unwrap(await app.invoke('timer:add', { work, start, end: start + HOUR }));
    await expect(page.getByRole('region', { name: 'Resumo da semana' })).toContainText('Hoje01:0');
    await expect.poll(app.trayLabels).toContainEqual(expect.stringContaining('Hoje: 01:0'));
  });
});

test('asks about sleep, a long lock and a crash, and discards only when told', async ({ serve, launch }) => {
  const server = await serve();
  const app = await launch();
  await connect(app, server.url);
  unwrap(await app.invoke('timer:catalog'));
  // With a server in reach, its clock would correct the one that this test moves.
  await server.stop();

  const start = currentInstant() - 20 * HOUR;
  await at(app, start, 'resume');
  await startFromBar(app.page, 'Relatório', 'interna');
  await at(app, start + MINUTE, 'lock-screen');
  await at(app, start + MINUTE + 30, 'unlock-screen');
  for (let minutes = 5; minutes <= 30; minutes += 5) await at(app, start + minutes * MINUTE, 'suspend');
  expect((await app.timer()).away).toBeNull();

  await app.closeWindow();
  await at(app, start + 15 * HOUR, 'resume');
  await expect.poll(app.isWindowVisible).toBe(true);
  await expect(question(app)).toContainText('14:30:00');
  await app.page.keyboard.press('Escape');
  await app.page.keyboard.press('Enter');
  await expectAccessible(app.page);
  await screenshot(app.page, 'away');
  await button(question(app), 'Descartar e continuar').click();
  await expect(question(app)).toBeHidden();

  await at(app, start + 15 * HOUR + MINUTE, 'lock-screen');
  await at(app, start + 16 * HOUR, 'unlock-screen');
  await expect(question(app)).toContainText('00:59:00');
  await at(app, start + 16 * HOUR + 5 * MINUTE, 'suspend');
  await app.kill();

  await server.restart();
  const again = await launch({ userData: app.userData });
  await expect(question(again)).toContainText('00:59:00');
  await button(question(again), 'Manter').click();
  await expect(question(again)).toContainText(/03:5\d:\d\d/);
  await button(question(again), 'Descartar e parar').click();
  await expect(question(again)).toBeHidden();
  await expect.poll(() => totals(again, 'Relatório')).toEqual([65 * MINUTE, 30 * MINUTE]);
});
