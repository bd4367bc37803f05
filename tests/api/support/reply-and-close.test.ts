import { expect, onTestFinished, test } from 'vitest';
import { mail } from '@shared/api/platform/mail';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { createClient } from '../../support/builders';
import { officeForFile } from '../../support/hours-office';
import { startSmtpServer } from '../../support/smtp-server';
import { openTicket } from '../../support/support-desk';
import { adapterOf, writerFor } from '../../support/writer';

const { server, admin, consultant, close } = await officeForFile();

test('a reply that closes its ticket, with times in a closed month, changes nothing and notifies nobody', async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  await admin.call(mail.saveSettings, { body: smtp.settings });
  const { id: client_id } = await createClient(admin);
  const [staff, requester] = [await consultant(), await server.signedIn('client', { client_id })];
  const { id, status_id } = await openTicket(requester, client_id);
  await close(staff, '03');
  const { db } = await server.app.read();
  const notices = () => db.selectFrom('ticket_notices').selectAll().execute();
  const before = await notices();

  const { together, write } = writerFor(staff, await adapterOf(staff));
  const params = { id };
  const send = (day: string) =>
    together(async () => {
      await write(tickets.update, { params, body: { status_id: TICKET_STATUS.closed } });
      const times = { timestamp_start: `${day} 09:00:00`, timestamp_end: `${day} 10:00:00` };
      return write(ticketInteractions.create, { params, body: { text: '<p>Resolvido</p>', ...times } });
    });
  await expect(send('2026-03-10')).rejects.toThrow('fechado');
  expect((await staff.call(tickets.show, { params })).status_id).toBe(status_id);
  expect(await notices()).toEqual(before);

  await send('2026-04-10');
  expect((await staff.call(tickets.show, { params })).status_id).toBe(TICKET_STATUS.closed);
  expect(await notices()).not.toEqual(before);
});
