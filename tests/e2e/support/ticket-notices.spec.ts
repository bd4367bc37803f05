import { ticketNotices } from '@shared/api/support/ticket-notices';
import { tickets } from '@shared/api/support/tickets';
import { expect, test } from '../kit/fixtures';

test('an executor is told once of a new ticket, and a click opens it', async ({ openExample }) => {
  const app = await openExample('consultant');
  const executor = (await app.state()).user!;
  const ids = (await app.api(ticketNotices.unseen, {})).data.map(({ id }) => id);
  await app.api(ticketNotices.seen, { body: { ids } });
  await app.signInAs('admin');
  const [model] = (await app.api(tickets.list, {})).data;
  const ticket = await app.api(tickets.create, {
    body: { ...model!, title: 'Balança descalibrada', assignee_id: executor.id },
  });
  await app.signInAs('consultant');
  await app.closeWindow();

  const comeBack = () => app.electron.evaluate(({ powerMonitor }) => void powerMonitor.emit('unlock-screen'));
  const told = async () => (await app.notifications()).filter(({ body }) => body.includes(ticket.title));
  await comeBack();
  await expect.poll(told).toMatchObject([{ title: `Ticket #${ticket.id} atribuído a você` }]);
  await comeBack();
  await app.clickNotification('atribuído a você');
  await expect(app.page.getByRole('heading', { name: ticket.title })).toBeVisible();
  expect((await app.api(ticketNotices.unseen, {})).data).toEqual([]);
  expect(await told()).toHaveLength(1);
});
