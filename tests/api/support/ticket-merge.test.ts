import { describe, expect, test } from 'vitest';
import { slaPolicies } from '@shared/api/support/sla';
import { ticketCopies } from '@shared/api/support/ticket-copies';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { ticketMerge } from '@shared/api/support/ticket-merge';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { activities } from '@shared/api/work/activities';
import { activityEdits } from '@shared/api/work/activity-edits';
import { contracts } from '@shared/api/work/contracts';
import { expenses } from '@shared/api/work/expenses';
import { mail } from '@shared/api/platform/mail';
import { upload } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { officeForFile } from '../../support/hours-office';
import { importFile } from '../../support/imports';
import { arrive } from '../../support/incoming-mail';
import { invoicingDesk } from '../../support/invoicing';
import { createContract, logTicketHours, openTicket, reply } from '../../support/support-desk';
import { flushTicketMail } from '../../support/ticket-mail';

const { server, admin, consultant, close } = await officeForFile();
const billing = await invoicingDesk(server);
const staff = await consultant();

const merge = (duplicate, kept, by = staff) =>
  by.send(ticketMerge.merge, { params: duplicate, body: { into_id: kept.id } });
const show = (params) => admin.call(tickets.show, { params });
const feedOf = async (params) =>
  (await admin.call(ticketInteractions.list, { params, query: { sort: 'asc' } })).data;
const ticketOf = async (params) => (await admin.call(activities.show, { params })).ticket_id;

async function twoTickets() {
  const { id: client_id } = await createClient(admin);
  const [ana, bia] = [
    await server.signedIn('client', { client_id }),
    await server.signedIn('client', { client_id }),
  ];
  server.setClock('2026-12-15 09:00:00');
  const kept = await openTicket(ana, client_id);
  server.setClock('2026-12-15 09:10:00');
  const duplicate = await openTicket(bia, client_id, {
    title: 'Toner <vazio>',
    description: '<p>Borrado</p>',
  });
  server.setClock('2026-12-15 12:00:00');
  return { client_id, ana, bia, kept, duplicate };
}

test('the conversation, files and people pass in order, and merging twice changes nothing', async () => {
  const { bia, kept, duplicate } = await twoTickets();
  await bia.call(tickets.attach, { params: duplicate, body: {}, files: [upload('foto.txt', 'Foto')] });
  await admin.call(tickets.update, { params: duplicate, body: { assignee_id: staff.id } });
  await reply(staff, duplicate.id, 'Cilindro', { internal: 1 });
  await reply(staff, kept.id, 'A caminho');
  const query = { into_id: kept.id };
  expect(await staff.call(ticketMerge.preview, { params: duplicate, query })).toMatchObject({
    replies: 1,
    files: 1,
    reopens: false,
  });

  for (const _ of [1, 2]) expect((await merge(duplicate, kept)).status).toBe(200);
  expect(await feedOf(kept)).toMatchObject([
    {
      text: '<p><strong>Toner &lt;vazio&gt;</strong></p><p>Borrado</p>',
      merged_from: duplicate.id,
      user: { id: bia.id },
      created_at: '2026-12-15 09:10:00',
      attachments: [{ name: 'foto.txt' }],
    },
    { text: '<p>Cilindro</p>', internal: true },
    { text: '<p>A caminho</p>' },
  ]);
  expect(await show(kept)).toMatchObject({ assignee_id: staff.id, status_id: TICKET_STATUS.new });
  expect((await admin.call(ticketCopies.list, { params: kept })).data).toMatchObject([{ id: bia.id }]);
  expect(await show(duplicate)).toMatchObject({
    merged_into_id: kept.id,
    status_id: TICKET_STATUS.closed,
    attachments: [],
  });
  const found = await admin.call(tickets.list, { query: { search: 'borrado cilindro' } });
  expect(found.data).toMatchObject([{ id: kept.id }]);
  await expect(reply(bia, duplicate.id, 'Oi')).rejects.toThrow(`unido ao #${kept.id}`);
});

test('an open duplicate reopens a closed ticket, and a chain of merges leads to its end', async () => {
  const { client_id, kept, duplicate } = await twoTickets();
  const last = await openTicket(admin, client_id, { status_id: TICKET_STATUS.closed });
  await merge(duplicate, kept);
  expect((await merge(kept, last)).body.status_id).toBe(TICKET_STATUS.open);
  expect((await show(duplicate)).merged_into_id).toBe(last.id);
  expect((await merge(last, duplicate)).status).toBe(409);
});

test('refuses itself, a missing ticket and one of another client; of two crossed merges one wins', async () => {
  const { kept, duplicate } = await twoTickets();
  const stranger = (await twoTickets()).kept;
  for (const target of [duplicate, stranger, { id: 999_999 }])
    expect((await merge(duplicate, target)).status).toBe(400);
  const crossed = await Promise.all([merge(duplicate, kept), merge(kept, duplicate)]);
  expect(crossed.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
});

describe('hours', () => {
  test("open ones take the other ticket's contract, and those of a closed month stay with their expense", async () => {
    const { client_id, kept, duplicate } = await twoTickets();
    const [first, second] = [await createContract(admin, client_id), await createContract(admin, client_id)];
    await admin.call(tickets.update, { params: kept, body: { contract_id: second.id } });
    const worker = await consultant();
    const log = (day, from, to) =>
      logTicketHours(worker, duplicate.id, `2026-${day} ${from}:00`, to && `2026-${day} ${to}:00`);
    const [frozen, open, running] = [
      await log('03-10', '09:00', '10:00'),
      await log('12-10', '09:00', '11:00'),
      await log('12-15', '11:00', null),
    ];
    const spend = (filing) =>
      worker.call(expenses.create, {
        body: { type_id: 1, center_id: 1, amount: 50, description: 'Táxi', date: '2026-03-10', ...filing },
      });
    const spent = [await spend({ activity_id: frozen.id }), await spend({ ticket_id: duplicate.id })];
    await close(worker, '03');

    expect(
      await staff.call(ticketMerge.preview, { params: duplicate, query: { into_id: kept.id } }),
    ).toMatchObject({ activities: 2, frozen_activities: 1, expenses: 1 });
    await merge(duplicate, kept);
    expect(await Promise.all([frozen, open, running].map(ticketOf))).toEqual([
      duplicate.id,
      kept.id,
      kept.id,
    ]);
    const filed = await Promise.all(spent.map((params) => worker.call(expenses.show, { params })));
    expect(filed.map(({ ticket_id }) => ticket_id)).toEqual([duplicate.id, kept.id]);
    const charged = async (params, day) =>
      (await admin.call(contracts.hours, { params, query: { day } })).data;
    expect(await charged(first, '2026-03-10')).toMatchObject([
      { ticket: { id: duplicate.id }, seconds: 3600 },
    ]);
    expect(await charged(first, '2026-12-10')).toEqual([]);
    expect(await charged(second, '2026-12-10')).toMatchObject([{ ticket: { id: kept.id }, seconds: 7200 }]);

    // As a device that was offline during the merge sends it.
    expect((await log('12-11', '09:00', '10:00')).ticket_id).toBe(kept.id);
    expect((await spend({ ticket_id: duplicate.id })).ticket_id).toBe(kept.id);
  });

  test('those removed before the merge come back on the other ticket', async () => {
    const { kept, duplicate } = await twoTickets();
    const worker = await consultant();
    const logged = await logTicketHours(worker, duplicate.id, '2026-12-14 09:00:00', '2026-12-14 10:00:00');
    const edit = (action) =>
      worker.call(activityEdits.apply, { body: { edits: [{ action, activity: logged.id }] } });
    await edit('remove');
    await merge(duplicate, kept);
    await edit('restore');
    expect(await ticketOf(logged)).toBe(kept.id);
  });

  test('a sheet that names the duplicate corrects the hours that moved, and adds none', async () => {
    const { kept, duplicate } = await twoTickets();
    const worker = await consultant();
    const logged = await logTicketHours(worker, duplicate.id, '2026-12-14 09:00:00', '2026-12-14 10:00:00');
    await merge(duplicate, kept);
    const sheet = `Data;Início;Fim;Ticket;Descrição\n14/12/2026;09:00;10:30;${duplicate.id};Trabalho`;
    expect(await importFile(worker, 'hours', sheet)).toMatchObject({ imported: 0, updated: 1 });
    expect(await ticketOf(logged)).toBe(kept.id);
  });

  test('invoiced ones stay', async () => {
    const { client_id, kept, duplicate } = await twoTickets();
    const billed = await logTicketHours(staff, duplicate.id, '2026-11-03 09:00:00', '2026-11-03 10:00:00');
    await billing.issue(client_id, { due_date: '2026-12-20' });
    expect((await merge(duplicate, kept)).status).toBe(200);
    expect(await ticketOf(billed)).toBe(duplicate.id);
  });
});

test("a waiting reply is still mailed, no closing is, and later answers to the duplicate's mail reach the other", async () => {
  await admin.call(mail.saveSettings, { body: billing.smtp.settings });
  const { bia, kept, duplicate } = await twoTickets();
  await flushTicketMail(server);
  const mailed = () => billing.smtp.received.filter(({ recipients }) => recipients.includes(bia.email));
  const [receipt] = mailed();
  await reply(staff, duplicate.id, 'Trocamos o toner');
  await merge(duplicate, kept);
  await flushTicketMail(server);
  expect(mailed().slice(1)).toMatchObject([
    {
      subject: `[#${kept.id}] ${kept.title}`,
      html: expect.stringContaining('Trocamos o toner'),
      inReplyTo: receipt.messageId,
    },
  ]);

  for (const naming of [
    { subject: 'Outro', inReplyTo: receipt.messageId },
    { subject: `Re: ${receipt.subject}` },
  ])
    expect(await arrive(server, { from: bia.email, text: 'Voltou', ...naming })).toMatchObject({
      status: 'accepted',
      ticket_id: kept.id,
    });
  expect(await feedOf(duplicate)).toEqual([]);
  expect((await show(duplicate)).status_id).toBe(TICKET_STATUS.closed);
});

test("a duplicate's reply is the other's response, its description is not, and its own deadlines go", async () => {
  const targets = [{ priority_id: 2, response_minutes: 600, solution_minutes: 1200 }];
  await admin.call(slaPolicies.create, { body: { name: 'Padrão', is_default: 1, always: 1, targets } });
  const { client_id, kept, duplicate } = await twoTickets();
  await merge(await openTicket(staff, client_id), kept);
  expect((await show(kept)).next_deadline).toMatchObject({ clock: 'response' });

  await reply(staff, duplicate.id, 'Vendo');
  await merge(duplicate, kept);
  expect((await show(kept)).sla).toMatchObject({ response_met: true, solution_due: '2026-12-16 05:00:00' });
  expect(await show(duplicate)).toMatchObject({ sla: null, next_deadline: null });
});
