import type { Locator, Page } from 'playwright/test';
import { activities } from '@shared/api/work/activities';
import { INTERNAL_WORK } from '../../support/builders';
import { button, choice, field, fill, pick, section } from '../kit/controls';
import type { DesktopApp } from '../kit/desktop-app';
import { ADMIN, expect, expectAccessible, screenshot, test, unwrap } from '../kit/fixtures';
import { startTimer, storedActivities } from '../kit/hours';

const [MONDAY, TUESDAY] = ['28/12/2026', '29/12/2026'];

const block = (scope: Page | Locator, description: string) =>
  scope.getByRole('button', { name: new RegExp(`^${description},`) });

/** Each place is a day and an hour on its clock. */
async function drag(page: Page, ...places: [day: string, hour: number][]) {
  for (const [index, [day, hour]] of places.entries()) {
    const { x, y, width, height } = (await section(page, day).boundingBox())!;
    await page.mouse.move(x + width / 4, y + (height * hour) / 24, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const log = (app: DesktopApp, description: string, timestamp_start: string, timestamp_end: string) =>
  app.api(activities.create, { body: { ...INTERNAL_WORK, description, timestamp_start, timestamp_end } });

test('a day is mended in the calendar, by drags, clicks and keys', async ({ launch }) => {
  // The computer's own zone must not matter.
  const app = await launch({ env: { TZ: 'Asia/Tokyo' } });
  const { page } = app;
  await choice(page, 'Usar neste computador').click();
  await fill(page, { 'E-mail': ADMIN.email, Senha: ADMIN.password });
  await button(page, 'Criar administrador').click();
  await expect(page.getByRole('heading', { name: 'Timer' })).toBeVisible();
  await log(app, 'Reunião', '2026-12-28 09:00:00', '2026-12-28 10:07:23');
  await log(app, 'Plantão', '2026-12-28 23:00:00', '2026-12-29 01:00:00');
  await app.goTo('/calendar');
  await expect(block(page, 'Plantão')).toHaveCount(2);

  /** Waits for the server to have these times, and for the screen to be done with them. */
  async function expectStored(description: string, ...times: string[]) {
    const read = async () =>
      (await app.api(activities.timer, {})).data
        .filter((activity) => activity.description === description)
        .map(({ timestamp_start: start, timestamp_end: end }) => `${start.slice(8)}-${end!.slice(11)}`)
        .toSorted();
    await expect.poll(read).toEqual(times);
    for (const time of times)
      await expect(
        block(page, description).filter({ hasText: `${time.slice(3, 8)} – ${time.slice(12, 17)}` }),
      ).toBeVisible();
  }

  await test.step('drawn from a neighbour’s end, to the second', async () => {
    await drag(page, [MONDAY, 10.2], [MONDAY, 11.55]);
    await fill(page, { Descrição: 'Análise' });
    await pick(page, 'Projeto ou ticket', 'internas');
    await pick(page, 'Tipo');
    await button(page, 'Salvar').click();
    await expectStored('Análise', '28 10:07:23-11:30:00');
  });

  await test.step('resized, moved, undone', async () => {
    await drag(page, [MONDAY, 10.16], [MONDAY, 11.05]);
    await expectStored('Análise', '28 11:00:00-11:30:00');
    await drag(page, [MONDAY, 11.46], [TUESDAY, 14]);
    await expectStored('Análise', '28 11:00:00-14:00:00');
    await drag(page, [MONDAY, 9.5], [TUESDAY, 10.5]);
    await expectStored('Reunião', '29 10:00:00-11:07:23');
    await button(page, 'Desfazer').click();
    await expectStored('Reunião', '28 09:00:00-10:07:23');
  });

  await test.step('one click fills a gap, and one trims an overlap', async () => {
    await button(
      page.getByRole('group', { name: `Lacuna, ${MONDAY} 10:07 – 11:00` }),
      'Preencher com “Reunião”',
    ).click();
    await expectStored('Reunião', '28 09:00:00-11:00:00');
    await drag(page, [MONDAY, 10], [MONDAY, 12.5]);
    await expectStored('Reunião', '28 11:30:00-13:30:00');
    await expectAccessible(page);
    await button(page, 'Aparar “Análise”').click();
    await expectStored('Análise', '28 11:00:00-11:30:00', '28 13:30:00-14:00:00');
    await expect(page.getByRole('group', { name: 'Sobreposição' })).toBeHidden();
  });

  await test.step('arrows only propose, and Enter saves', async () => {
    await block(page, 'Reunião').focus();
    for (const key of ['ArrowUp', 'Escape', 'ArrowRight', 'ArrowUp', 'Shift+ArrowUp', 'Alt+ArrowUp', 'Enter'])
      await page.keyboard.press(key);
    await expectStored('Reunião', '29 11:00:00-13:00:00');
    await expect(block(section(page, TUESDAY), 'Reunião')).toBeFocused();
  });

  await test.step('a double click opens the editor', async () => {
    const { x, y } = (await block(page, 'Análise').last().boundingBox())!;
    await page.mouse.click(x + 8, y + 12);
    await expect(field(page, 'Descrição')).toBeFocused();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(field(page, 'Descrição')).toBeFocused();
    await button(page, 'Cancelar').click();
  });

  await test.step('a running timer starts earlier', async () => {
    await startTimer(app, 'Em curso');
    await block(page, 'Em curso').focus();
    for (const key of ['Alt+ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await expect(block(page, 'Em curso')).toHaveAccessibleName(/Desde 13:(00|15).*Em andamento/);
    await expect
      .poll(async () => (await app.api(activities.timer, {})).current?.timestamp_start)
      .toMatch(/^2026-12-29 13:(00|15):00$/);
    await screenshot(page, 'timer');
  });
});

test('frozen hours say why they stay, and the example data reads well', async ({ openExample }) => {
  const app = await openExample('consultant');
  const { page } = app;
  await page.setViewportSize({ width: 1024, height: 640 });
  await log(app, 'Ligação do cliente', '2026-12-28 10:00:00', '2026-12-28 10:40:00');
  await app.goTo('/calendar');
  await expect(block(page, 'Ligação do cliente')).toBeVisible();
  await expectAccessible(page);
  await screenshot(page, 'week');
  await button(page, 'Semana anterior').click();
  await expect(page.locator('[data-entry]').first()).toBeVisible();
  await screenshot(page, 'last-week');
  await button(page, 'Hoje').click();
  await page.getByRole('button', { name: /^Seg 28\/12/ }).click();
  await expect(section(page, TUESDAY)).toBeHidden();
  await block(page, 'Ligação do cliente').press('ArrowDown');
  await screenshot(page, 'day');
  await page.keyboard.press('Escape');
  await button(page, 'Nova atividade').click();
  await screenshot(page, 'new');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Seg 28\/12/ }).click();

  for (let week = 0; week < 10; week++) await button(page, 'Semana anterior').click();
  const frozen = page.getByRole('button', { name: /Mês fechado: / }).first();
  const times = await frozen.getAttribute('title');
  await frozen.hover();
  await page.mouse.down();
  await page.mouse.move(600, 500, { steps: 3 });
  await page.mouse.up();
  await expect(
    page.getByRole('status').filter({ hasText: 'Mês fechado: as horas dele só mudam' }),
  ).toBeVisible();
  await expect(frozen).toHaveAttribute('title', times!);
  await screenshot(page, 'frozen');
  await page.setViewportSize({ width: 390, height: 740 });
  await screenshot(page, 'phone');
});

test('with no server, drags wait on this computer', async ({ serve, launch }) => {
  const server = await serve();
  const app = await launch();
  const { page } = app;
  unwrap(await app.invoke('connection:choose', { mode: 'remote', url: server.url }));
  unwrap(await app.invoke('session:login', ADMIN));
  await expect(page.getByRole('heading', { name: 'Timer' })).toBeVisible();
  await log(app, 'Reunião', '2026-12-28 09:00:00', '2026-12-28 10:00:00');
  await app.goTo('/calendar');
  await expect(block(page, 'Reunião')).toBeVisible();
  await server.stop();

  await drag(page, [MONDAY, 9.5], [TUESDAY, 11.5]);
  await expect(block(section(page, TUESDAY), 'Reunião')).toBeVisible();
  await expect(page.getByText('O servidor recusou a conexão').first()).toBeVisible();
  await drag(page, [TUESDAY, 9], [TUESDAY, 10.9]);
  await field(page, 'Descrição').fill('reun');
  await screenshot(page, 'suggestion');
  await page.getByRole('option', { name: 'Reunião' }).click();
  await button(page, 'Salvar').click();
  await expect(block(section(page, TUESDAY), 'Reunião')).toHaveText([/09:00 – 11:00/, /11:00 – 12:00/]);
  await screenshot(page, 'offline');

  await server.restart();
  unwrap(await app.invoke('connection:retry'));
  await expect
    .poll(async () =>
      (await storedActivities(app, 'Reunião')).map(({ timestamp_start }) => timestamp_start).toSorted(),
    )
    .toEqual(['2026-12-29 09:00:00', '2026-12-29 11:00:00']);
});
