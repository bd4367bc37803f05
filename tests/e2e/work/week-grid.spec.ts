import { activities } from '@shared/api/work/activities';
import { activityTypes } from '@shared/api/work/activity-types';
import { projects } from '@shared/api/work/projects';
import { addDays, formatDay, weekday } from '@shared/domain/calendar';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { workDay } from '@shared/domain/work-policy';
import { button, confirmRemoval, field, rowsOf } from '../kit/controls';
import { expect, screenshot, expectAccessible, test } from '../kit/fixtures';

/** A coming week, past the example data, whose Monday and Tuesday are business days. */
function emptyWeek() {
  const today = dayOf(currentInstant(), DEFAULT_ZONE);
  for (let ahead = 2; ; ahead++) {
    const monday = addDays(today, 7 * ahead - ((weekday(today) + 6) % 7));
    const tuesday = addDays(monday, 1);
    if (workDay(monday).expected && workDay(tuesday).expected) return { ahead, monday, tuesday };
  }
}

test('a week is typed from the keyboard, against what holidays and absences leave of it', async ({
  openExample,
}) => {
  const app = await openExample();
  const { page } = app;
  const { ahead, monday, tuesday } = emptyWeek();
  const user = (await app.state()).user!;
  const [type] = (await app.api(activityTypes.list, { query: { active: 1 } })).data;
  const [project] = (await app.api(projects.list, { query: { all: 1, status_id: type!.status_id } })).data;
  const work = { project_id: project!.id, type_id: type!.id };
  const log = (description: string, timestamp_start: string, timestamp_end: string, billable = 1) =>
    app.api(activities.create, { body: { ...work, description, timestamp_start, timestamp_end, billable } });
  await log('Virada', `${addDays(monday, -1)} 23:00:00`, `${monday} 01:00:00`);
  await log('Revisão', `${addDays(monday, -3)} 09:00:00`, `${addDays(monday, -3)} 10:00:00`, 0);
  const stored = async () => {
    const period = { timestamp_start: `${monday} 02:00:00`, timestamp_end: tuesday };
    const query = { ...period, user_id: user.id, sort: 'timestamp_start:asc' };
    const { data } = await app.api(activities.list, { query });
    return data.map(
      (row) => `${row.description} ${row.timestamp_start.slice(11, 16)}-${row.timestamp_end?.slice(11, 16)}`,
    );
  };
  const cell = (description: string) => field(page, `${description}, ${formatDay(monday)}`);
  const totals = page.locator('tfoot td');
  const dialog = page.getByRole('dialog');

  await app.goTo('/week');
  for (let step = 0; step < ahead; step++) await button(page, 'Semana seguinte').click();
  await expect(totals.first()).toHaveText('01:00 de 08:00');

  await test.step('rows are copied and added', async () => {
    await button(page, 'Copiar linhas da semana anterior').click();
    await expect(cell('Revisão')).toHaveValue('');
    await button(page, 'Nova linha').click();
    await field(page, 'Descrição').fill('Análise');
    await page.keyboard.press('Tab');
    for (const text of [project!.code, type!.name]) {
      await page.keyboard.type(text);
      await expect(page.getByRole('option').first()).toContainText(text);
      await page.keyboard.press('Tab');
    }
    await expect(field(dialog, 'Tipo')).toHaveValue(type!.name);
    await button(dialog, 'Adicionar').click();
    await expect(cell('Análise')).toBeFocused();
  });

  await test.step('durations typed in a burst follow one another', async () => {
    await page.keyboard.type('1,5\n2h15');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('3:00');
    await page.keyboard.press('Tab');
    await expect(totals.last()).toContainText('07:45');
    expect(await stored()).toEqual(['Análise 08:00-09:30', 'Revisão 09:30-11:45', 'Revisão 08:00-11:00']);
    const query = { user_id: user.id, timestamp_start: tuesday, timestamp_end: tuesday };
    expect((await app.api(activities.list, { query })).data).toMatchObject([{ billable: 0, placed: 1 }]);
  });

  await test.step('a refusal keeps the text, and is saved once the day has room; clearing asks', async () => {
    await cell('Análise').fill('15');
    await page.keyboard.press('Enter');
    await expect(page.getByText('que tem 07:45 livres')).toBeVisible();
    await expect(cell('Análise')).toHaveValue('15');
    await expectAccessible(page);
    await cell('Análise').press('Escape');
    await expect(cell('Análise')).toHaveValue('01:30');
    await cell('Análise').fill('8');
    await page.keyboard.type('\n1\n');
    await expect(totals.first()).toHaveText('10:00 de 08:00');
    expect(await stored()).toEqual(['Análise 08:00-16:00', 'Revisão 16:00-17:00', 'Revisão 08:00-11:00']);
    await cell('Revisão').fill('');
    await page.keyboard.press('Enter');
    await confirmRemoval(page, 'Remover a atividade de 01:00?');
    await expect(totals.first()).toHaveText('09:00 de 08:00');
  });

  await test.step('what does not fit takes its real times', async () => {
    await cell('Análise').fill('11');
    await page.keyboard.press('Enter');
    await button(page, 'Informar horário').click();
    await field(dialog, 'Início').fill('12:00');
    await field(dialog, 'Fim').fill('23:00');
    await button(dialog, 'Salvar').click();
    await expect(totals.first()).toHaveText('12:00 de 08:00');
    await expect(button(page, 'Informar horário')).toHaveCount(0);
    await cell('Análise').fill('2');
    await page.keyboard.press('Enter');
    await expect(totals.first()).toHaveText('03:00 de 08:00');
    expect(await stored()).toEqual(['Análise 12:00-14:00', 'Revisão 08:00-11:00']);
  });

  await test.step('an activity across midnight opens instead', async () => {
    await page.getByRole('button', { name: /^Virada.*01:00/ }).click();
    await expect(rowsOf(dialog)).toContainText(['23:00 – 01:00']);
    await page.keyboard.press('Escape');
  });

  const save = async () => {
    await button(dialog, 'Salvar').click();
    await expect(dialog).toBeHidden();
  };

  await test.step('a holiday, own daily hours and an absence change what the days expect', async () => {
    await app.goTo('/holidays');
    await button(page, 'Novo feriado').click();
    await field(dialog, 'Nome').fill('Dia da Firma');
    await field(dialog, 'Data').fill(formatDay(monday));
    await save();

    await app.goTo(`/users/${user.id}/show`);
    await button(page, `Editar o vínculo de ${user.name}`).click();
    await button(dialog, 'Adicionar jornada').click();
    await field(dialog, 'Horas por dia útil').fill('6');
    await screenshot(page, 'employment');
    await save();

    await app.goTo('/absences');
    await button(page, 'Nova ausência').click();
    await field(dialog, 'Usuário').fill(user.name);
    await page.getByRole('option', { name: user.name }).click();
    await field(dialog, 'Tipo').fill('Atestado');
    await page.getByRole('option', { name: 'Atestado' }).click();
    await field(dialog, 'Primeiro dia').fill(formatDay(tuesday));
    await expect(field(dialog, 'Último dia')).toHaveValue(formatDay(tuesday));
    await field(dialog, 'Horas por dia').fill('2');
    await save();

    await app.goTo('/week');
    await expect(totals.first()).toHaveText('03:00 de 00:00');
    await expect(totals.nth(1)).toHaveText('03:00 de 04:00');
    await expect(page.locator('thead')).toContainText(/Dia da Firma.*Atestado/);
  });

  await test.step('a new policy moves where typed hours start', async () => {
    await app.goTo('/work-policies');
    await button(page, 'Nova jornada').click();
    await field(dialog, 'Início do horário comercial').fill('9');
    await save();
    await expect(rowsOf(page).first()).toContainText('09:00 às 18:00');
    await app.goTo('/week');
    await expect(totals.first()).toBeVisible();
    await cell('Revisão').fill('1');
    await page.keyboard.press('Enter');
    await expect.poll(stored).toContain('Revisão 09:00-10:00');
  });
});
