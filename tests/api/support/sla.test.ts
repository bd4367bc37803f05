import { afterAll, expect, test } from 'vitest';
import { soundAlarms } from '@server/support/tickets/notices/alarms';
import { clients } from '@shared/api/catalog/clients';
import { users } from '@shared/api/people/users';
import { mail } from '@shared/api/platform/mail';
import { slaPolicies } from '@shared/api/support/sla';
import { ticketNotices } from '@shared/api/support/ticket-notices';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { contracts } from '@shared/api/work/contracts';
import { holidays } from '@shared/api/work/holidays';
import { workPolicies } from '@shared/api/work/work-policies';
import { createClient } from '../../support/builders';
import { startSmtpServer } from '../../support/smtp-server';
import { createContract, openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const { open, closed, onHold } = TICKET_STATUS;
const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
server.setClock('2026-11-02 09:00:00');
const admin = await server.signedIn('admin');
const manager = await server.signedIn('manager');
const client = await createClient(admin);
const early = await openTicket(admin, client.id);

const targets = (response_minutes: number, solution_minutes: number) => [
  { priority_id: 2, response_minutes, solution_minutes },
];
const createPolicy = (name: string, fields = {}) =>
  manager.call(slaPolicies.create, { body: { name, targets: targets(120, 480), ...fields } });
const usual = await createPolicy('Comum', { is_default: true });
const gold = await createPolicy('Ouro', { always: true, targets: targets(30, 60) });

const slaOf = async (params: { id: number }) => (await admin.call(tickets.show, { params })).sla;
function moveAt(time: string, params: { id: number }, status_id: number) {
  server.setClock(time);
  return admin.call(tickets.update, { params, body: { status_id } });
}
function openAt(time: string, clientId = client.id, fields = {}) {
  server.setClock(time);
  return openTicket(admin, clientId, fields);
}

test('eight hours from Thursday at 16:00, over a holiday and a hold, end on Monday at 16:00', async () => {
  const ticket = await openAt('2026-11-19 16:00:00');
  expect(ticket.next_deadline).toEqual({
    clock: 'response',
    due: '2026-11-19 18:00:00',
    near: '2026-11-19 17:00:00',
  });
  await reply(admin, ticket.id, 'Estamos vendo');
  expect(await moveAt('2026-11-23 09:00:00', ticket, onHold)).toMatchObject({
    sla: { paused: true, solution_due: null },
    next_deadline: null,
  });
  expect((await moveAt('2026-11-23 11:00:00', ticket, open)).sla).toEqual({
    response_due: '2026-11-19 18:00:00',
    solution_due: '2026-11-23 16:00:00',
    paused: false,
    response_met: true,
    solution_met: null,
  });
  expect((await moveAt('2026-11-23 16:00:01', ticket, closed)).sla).toMatchObject({ solution_met: false });

  const body = { name: 'Ponte', day: '2026-11-19' };
  const holiday = await admin.call(holidays.create, { body });
  expect(await slaOf(ticket)).toMatchObject({ solution_due: '2026-11-23 18:00:00', solution_met: true });
  await admin.call(holidays.remove, { params: holiday });
  await admin.call(workPolicies.setTimeZone, { body: { time_zone: 'America/Manaus' } });
  expect(await slaOf(ticket)).toMatchObject({ response_due: '2026-11-19 17:00:00' });
  await admin.call(workPolicies.setTimeZone, { body: { time_zone: 'America/Sao_Paulo' } });
});

test('no deadlines before any policy, for a priority without targets, or in what a client reads', async () => {
  expect((await moveAt('2026-11-24 09:00:00', early, open)).sla).toBeNull();
  expect((await openTicket(admin, client.id, { priority_id: 1 })).sla).toBeNull();
  const customer = await server.signedIn('client', { client_id: client.id });
  const ticket = await openTicket(customer, client.id);
  expect(ticket).toMatchObject({ sla: null, next_deadline: null });
  expect(await slaOf(ticket)).not.toBeNull();
  for (const query of [{ view: 'late' as const }, { sort: 'due' }])
    expect((await customer.send(tickets.list, { query })).status).toBe(403);
});

test('an open ticket follows its contract, through a late renewal and a merge; a closed one keeps its terms', async () => {
  const [own, twin] = [
    await createClient(admin, { name: 'Um' }),
    await createClient(admin, { name: 'Dois' }),
  ];
  const [first, done, merged] = [
    await openAt('2026-11-24 09:00:00', own.id),
    await openTicket(admin, own.id, { status_id: closed }),
    await openTicket(admin, twin.id),
  ];
  const contract = await createContract(admin, own.id, { sla_policy_id: gold.id });
  expect(contract).toMatchObject({ sla_policy_id: gold.id, sla_policy: { name: 'Ouro' } });
  await admin.call(clients.merge, { params: twin, body: { into_id: own.id } });
  const dues = async () =>
    Promise.all([first, done, merged].map(async (each) => (await slaOf(each)).solution_due));
  const expected = ['2026-11-24 10:00:00', '2026-11-24 17:00:00', '2026-11-24 10:00:00'];
  expect(await dues()).toEqual(expected);

  expect((await manager.send(slaPolicies.remove, { params: gold })).status).toBe(409);
  await admin.call(contracts.update, { params: contract, body: { sla_policy_id: null } });
  await manager.call(slaPolicies.remove, { params: gold });
  await reply(admin, first.id, 'Olá');
  expect(await dues()).toEqual(expected);
});

test("a reply is no response once its author proves to be the client's", async () => {
  const author = await server.signedIn('consultant');
  const ticket = await openAt('2026-11-24 09:00:00');
  await reply(author, ticket.id, 'Alguma novidade?');
  expect(await slaOf(ticket)).toMatchObject({ response_met: true });
  await admin.call(users.update, { params: author, body: { client_id: client.id } });
  expect(await slaOf(ticket)).toMatchObject({ response_met: null });
});

test('the executor is told once before a deadline and once at it, on the desktop and by e-mail', async () => {
  await admin.call(mail.saveSettings, { body: smtp.settings });
  const executor = await server.signedIn('consultant');
  const ticket = await openAt('2026-11-25 08:00:00', client.id, { assignee_id: executor.id });
  async function toldAt(clock: string) {
    server.setClock(`2026-11-25 ${clock}`);
    await Promise.all([soundAlarms(server.app), soundAlarms(server.app)]);
    await flushTicketMail(server);
    const { data } = await executor.call(ticketNotices.unseen, {});
    await executor.call(ticketNotices.seen, { body: { ids: data.map(({ id }) => id) } });
    const alarms = data.flatMap(({ alarm }) => alarm ?? []);
    const subjects = smtp.received
      .splice(0)
      .filter(({ recipients, subject }) => recipients.includes(executor.email) && subject.includes('prazo'));
    expect(subjects.map(({ subject }) => subject)).toEqual(
      alarms.map((alarm) => `[#${ticket.id}] ${alarm}: ${ticket.title}`),
    );
    return alarms;
  }
  expect(await toldAt('08:59:59')).toEqual([]);
  expect(await toldAt('09:00:00')).toEqual(['O prazo da primeira resposta vence logo']);
  expect(await toldAt('10:00:00')).toEqual([]);
  expect(await toldAt('10:00:01')).toEqual(['O prazo da primeira resposta venceu']);
  expect(await toldAt('14:00:00')).toEqual(['O prazo de solução vence logo']);
  await moveAt('2026-11-25 15:00:00', ticket, onHold);
  expect(await toldAt('16:30:00')).toEqual([]);
  await moveAt('2026-11-25 16:30:00', ticket, open);
  expect(await toldAt('17:30:00')).toEqual([]);
  expect(await toldAt('17:31:00')).toEqual(['O prazo de solução venceu']);
});

test('one policy is the default, and a bad one is refused with the reason', async () => {
  const next = await createPolicy('Nova', { is_default: 1 });
  expect((await manager.call(slaPolicies.list, {})).data).toMatchObject([
    { id: usual.id, is_default: 0 },
    { id: next.id, is_default: 1, always: 0, targets: targets(120, 480) },
  ]);
  for (const [fields, reason] of [
    [{ name: 'Comum' }, 'Este nome já está em uso'],
    [{ targets: [] }, 'Informe o prazo de ao menos uma prioridade'],
    [{ targets: targets(60, 30) }, 'O prazo de solução não pode ser menor'],
    [{ targets: targets(0, 30) }, 'Use um prazo de 1 minuto'],
    [{ targets: [...targets(1, 2), ...targets(1, 2)] }, 'Informe cada prioridade uma só vez'],
    [{ targets: [{ priority_id: 99, solution_minutes: 1 }] }, 'O registro escolhido não existe mais'],
  ] as const) {
    const body = { name: 'Outra', is_default: 1, targets: targets(1, 2), ...fields };
    const refusal = await manager.send(slaPolicies.create, { body: body as never });
    expect([refusal.status, JSON.stringify(refusal.body)]).toEqual([400, expect.stringContaining(reason)]);
  }
  expect(await manager.call(slaPolicies.show, { params: next })).toMatchObject({ is_default: 1 });
});
