import { tickets } from '@shared/api/support/tickets';
import { activities } from '@shared/api/work/activities';
import { monthClosings } from '@shared/api/work/month-closings';
import { formatDay, monthOf } from '@shared/domain/calendar';
import { INTERNAL_WORK } from '../../support/builders';
import { button, field, link } from '../kit/controls';
import { expect, screenshot, test } from '../kit/fixtures';

test('typed times keep off other hours, suggestions stay not billable, and a returned month is announced', async ({
  setClock,
  openExample,
}) => {
  // A Sunday, which the example data leaves free.
  const day = '2026-12-27';
  setClock(`${day} 15:00:00`);
  const app = await openExample();
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const user = (await app.state()).user!;
  const times = { timestamp_start: `${day} 11:00:00`, timestamp_end: `${day} 12:02:24` };
  await app.api(activities.create, {
    body: { ...INTERNAL_WORK, description: 'Cortesia', billable: 0, ...times },
  });
  const latest = async () => (await app.api(activities.list, { query: { sort: 'id:desc' } })).data[0];
  async function typeTimes(start: string, end: string) {
    await field(page, 'Início').fill(`${formatDay(day)} ${start}`);
    await field(page, 'Fim').fill(`${formatDay(day)} ${end}`);
  }

  await test.step('a returned month', async () => {
    const body = { month: monthOf(day), user_id: user.id, reason: 'Falta o dia 3' };
    await app.api(monthClosings.sendBack, { body });
    await app.electron.evaluate(({ powerMonitor }) => void powerMonitor.emit('unlock-screen'));
    await expect.poll(app.notifications).toContainEqual({
      title: expect.stringContaining('foi devolvido'),
      body: `Falta o dia 3\nPor ${user.name}`,
    });
    await app.clickNotification('foi devolvido');
    await expect(page.getByText(/Devolvido por .*Falta o dia 3/)).toBeVisible();
    await link(page, 'Timer').click();
    await expect(page.getByText(/foi devolvido por .*Falta o dia 3/)).toBeVisible();
  });

  await test.step('a suggestion, from the minute in which it ended', async () => {
    await page.getByText('Manual', { exact: true }).click();
    await field(page, 'Descrição').fill('Cortes');
    await page.getByRole('option', { name: /Cortesia/ }).click();
    await expect(page.getByRole('checkbox', { name: 'Faturável' })).not.toBeChecked();
    await typeTimes('12:02', '12:59');
    await button(page, 'Salvar').click();
    await expect
      .poll(latest)
      .toMatchObject({ billable: 0, timestamp_start: `${day} 12:02:24`, overlaps: false });
    await expect(field(page, 'Descrição')).toHaveValue('');
  });

  await test.step('a ticket is not charged for the same hours', async () => {
    const [ticket] = (await app.api(tickets.list, { query: {} })).data;
    await app.goTo(`/tickets/${ticket!.id}/show`);
    await field(page, 'Interação').fill('Resolvido');
    await typeTimes('12:30', '14:00');
    await field(page, 'Interação').press('ControlOrMeta+Enter');
    await expect(dialog).toContainText('se sobrepõe a “Cortesia” (12:02 – 12:59)');
    await button(dialog, 'Ajustar para 12:59 – 14:00').click();
    await expect.poll(latest).toMatchObject({ ticket_id: ticket!.id, timestamp_start: `${day} 12:59:00` });
  });

  await test.step('hours with no free part are cut out of the other activity, or shared with it', async () => {
    const spans = async () =>
      (
        await app.api(activities.list, {
          query: {
            timestamp_start: day,
            timestamp_end: `${day} 12:00:00`,
            user_id: user.id,
            sort: 'timestamp_start:asc',
          },
        })
      ).data.map(
        (row) =>
          `${row.description} ${row.timestamp_start.slice(11, 16)}-${row.timestamp_end?.slice(11, 16)}`,
      );
    await app.goTo('/timer');
    await page.getByText('Manual', { exact: true }).click();
    for (const [description, fix] of [
      ['Ligação', 'Descontar da outra'],
      ['Ata', 'Dividir: ficar com 11:30 – 11:40'],
    ] as const) {
      await field(page, 'Descrição').fill(description);
      await typeTimes('11:20', '11:40');
      await button(page, 'Salvar').click();
      await expect(button(dialog, fix)).toBeVisible();
      await screenshot(page, 'overlap-covered');
      await button(dialog, fix).click();
      await expect(field(page, 'Descrição')).toHaveValue('');
    }
    expect(await spans()).toEqual([
      'Cortesia 11:00-11:20',
      'Ligação 11:20-11:30',
      'Ata 11:30-11:40',
      'Cortesia 11:40-12:02',
    ]);
  });

  await test.step('a backdated timer starts where the last activity ended', async () => {
    const { id } = await app.api(activities.create, { body: { ...INTERNAL_WORK, description: 'Agora' } });
    await app.goTo(`/activities/${id}/edit`);
    await expect(field(page, 'Descrição')).toHaveValue('Agora');
    await field(page, 'Início').fill(`${formatDay(day)} 13:00`);
    await button(page, 'Atualizar').click();
    await button(dialog, 'Começar às 14:00').click();
    await expect
      .poll(() => app.api(activities.show, { params: { id } }))
      .toMatchObject({ timestamp_start: `${day} 14:00:00`, timestamp_end: null });
    await app.goTo('/activities/dashboard');
    await expect(page.getByText(/foi devolvido por/)).toBeVisible();
  });
});
