import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { activityTypes, TICKET_TYPE_ID } from '@shared/api/work/activity-types';
import { teams } from '@shared/api/people/teams';
import { ticketExecutors, ticketTeams } from '@shared/api/support/ticket-assignments';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import { download, upload } from '../../support/api-client';
import { createClient, INTERNAL_WORK } from '../../support/builders';
import { logTicketHours, openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-03-10 12:00:00');
const admin = await server.signedIn('admin');
const agent = await server.signedIn('consultant');
const client = await createClient(admin, { name: 'Padaria São João' });
const customer = await server.signedIn('client', { client_id: client.id });

const at = (clock: string) => `2026-03-10 ${clock}:00`;
const found = async (query: object, api = agent) =>
  (await api.call(tickets.list, { query })).data.map(({ id }) => id);
const secondsOn = async (ticket_id: number) =>
  (await admin.call(activities.list, { query: { ticket_id } })).totals?.time_total;

test('a ticket is found by status, number and words, and keeps each change of status', async () => {
  const description = '<p>Balança descalibrada</p><script>alert(1)</script>';
  const params = await openTicket(agent, client.id, { description });
  expect(params).toMatchObject({ description: '<p>Balança descalibrada</p>', status: { name: 'Novo' } });
  await reply(agent, params.id, 'Trocamos a célula');
  for (const search of ['BALANCA joao', `#${params.id}`, 'celula'])
    expect(await found({ search })).toEqual([params.id]);

  await admin.call(tickets.update, { params, body: { status_id: 3 } });
  expect(await found({ 'tickets.status_id': -1 })).not.toContain(params.id);
  expect(await found({ 'tickets.status_id': 3 })).toContain(params.id);
  expect((await agent.call(tickets.statusLogs, { params })).data).toMatchObject([
    { status: { name: 'Fechado' }, user: { id: admin.id } },
    { status: { name: 'Novo' }, user: { id: agent.id } },
  ]);
  await admin.call(tickets.remove, { params });
  expect((await agent.send(tickets.show, { params })).status).toBe(404);
});

test('the main executor and team follow the lists, and the lists follow them', async () => {
  const params = await openTicket(agent, client.id, { assignee_id: agent.id });
  const team = await admin.call(teams.create, { body: { name: 'Plantão', description: 'Fim de semana' } });
  const teamLink = await agent.call(ticketTeams.create, { params, body: { team_id: team.id } });
  for (const _twice of [1, 2])
    await agent.call(ticketExecutors.create, { params, body: { user_id: admin.id } });
  const { data: links } = await agent.call(ticketExecutors.list, { params });
  expect(links.map(({ user }) => user.email)).toEqual([agent.email, admin.email]);
  expect(await found({ assignee_id: admin.id, team_id: team.id })).toEqual([params.id]);

  await agent.call(ticketExecutors.remove, { params: { ...params, assignmentId: links[0].id } });
  expect(await agent.call(tickets.show, { params })).toMatchObject({
    assignee_id: admin.id,
    team_id: team.id,
  });
  await agent.call(ticketTeams.remove, { params: { ...params, assignmentId: teamLink.id } });
  expect((await agent.call(ticketTeams.list, { params })).data).toEqual([]);
  expect(await agent.call(tickets.update, { params, body: { assignee_id: agent.id } })).toMatchObject({
    assignee_id: agent.id,
    executors: [{ id: agent.id }],
    team_id: null,
  });
});

test("a reply's times become hours on the ticket, and no second is counted twice", async () => {
  const worker = await server.signedIn('consultant');
  const params = await openTicket(worker, client.id);
  await reply(worker, params.id, 'Primeira', { timestamp_start: at('08:00'), timestamp_end: at('09:00') });
  expect(await worker.call(ticketInteractions.timed, { params })).toMatchObject({ timestamp_start: null });
  await reply(worker, params.id, 'Segunda', { timestamp_start: at('07:30'), timestamp_end: at('09:30') });
  expect(await secondsOn(params.id)).toBe(7200);

  const timed = await logTicketHours(worker, params.id, at('10:00'), at('10:20'));
  expect(timed).toMatchObject({ project: null, client_id: client.id, type: { name: 'Atendimento' } });
  expect(await worker.call(ticketInteractions.timed, { params })).toMatchObject({ time_total: 1200 });
  expect(await reply(worker, params.id, 'Terceira')).toMatchObject({
    timestamp_start: at('10:00'),
    time_total: 1200,
  });
  expect(await reply(worker, params.id, 'Quarta')).toMatchObject({ time_total: null });

  await logTicketHours(worker, params.id, at('11:00'), null);
  await reply(worker, params.id, 'Quinta', { timestamp_start: at('11:00'), timestamp_end: at('11:45') });
  expect(await secondsOn(params.id)).toBe(8400);
  expect((await admin.send(tickets.remove, { params })).status).toBe(409);
  expect((await admin.send(activityTypes.remove, { params: { id: TICKET_TYPE_ID } })).status).toBe(409);

  const moved = await worker.call(activities.update, { params: timed, body: INTERNAL_WORK });
  expect(moved).toMatchObject({ ticket_id: null, client_id: null, ...INTERNAL_WORK });
  expect(await secondsOn(params.id)).toBe(7200);
});

test('a client user opens tickets only as themselves, and their answer reopens one', async () => {
  const other = await createClient(admin);
  const params = await openTicket(customer, other.id, {
    user_id: admin.id,
    status_id: 3,
    assignee_id: agent.id,
  });
  expect(params).toMatchObject({ client_id: client.id, user_id: customer.id, status_id: 1, executors: [] });
  await agent.call(tickets.update, { params, body: { status_id: 4 } });
  const times = { timestamp_start: at('08:00'), timestamp_end: at('09:00') };
  expect(await reply(customer, params.id, 'Segue', { internal: true, ...times })).toMatchObject({
    internal: false,
    from_client: true,
  });
  expect(await customer.call(tickets.show, { params })).toMatchObject({ status_id: 2 });
  expect(await secondsOn(params.id)).toBe(0);
});

test('the files of an internal note are internal, and a removed file is gone', async () => {
  const params = await openTicket(customer, client.id);
  const note = await reply(agent, params.id, 'Só para nós', { internal: true });
  const [secret] = await agent.call(tickets.attach, {
    params,
    body: { interaction_id: note.id },
    files: [upload('log.txt', 'a')],
  });
  const [shown] = await customer.call(tickets.attach, { params, body: {}, files: [upload('foto.txt', 'b')] });
  expect((await agent.call(ticketInteractions.list, { params })).data).toMatchObject([
    { attachments: [{ id: secret.id, internal: true }] },
  ]);
  expect((await customer.call(tickets.show, { params })).attachments).toMatchObject([{ id: shown.id }]);
  expect(String(await download(shown.url))).toBe('b');

  await agent.call(tickets.detach, { params: { ...params, attachmentId: shown.id } });
  expect((await fetch(shown.url)).status).toBe(404);
});

test('bad input is refused by field', async () => {
  expect(await agent.faults(tickets.create, { body: { description: '<p> </p>' } })).toEqual({
    title: 'Título é requerido',
    description: 'Descrição é requerido',
    priority_id: 'Prioridade é requerido',
    client_id: 'Cliente é requerido',
    user_id: 'Solicitante é requerido',
    status_id: 'Status é requerido',
  });
  const params = await openTicket(customer, client.id);
  const refused = (endpoint, body: object, files?) => agent.faults(endpoint, { params, body, files });
  expect(await refused(tickets.update, { client_id: (await createClient(admin)).id })).toEqual({
    user_id: 'O solicitante pertence a outro cliente',
  });
  expect(await refused(ticketExecutors.create, {})).toEqual({ user_id: 'Executor é requerido' });
  expect(await refused(ticketExecutors.create, { user_id: customer.id })).toEqual({
    user_id: 'O executor deve ser um usuário interno',
  });
  expect(await refused(ticketTeams.create, {})).toEqual({ team_id: 'Time é requerido' });
  expect(await refused(ticketInteractions.create, { text: '' })).toEqual({ text: 'Interação é requerido' });
  expect(
    await refused(ticketInteractions.create, {
      text: 'a',
      timestamp_start: at('09:00'),
      timestamp_end: at('08:00'),
    }),
  ).toEqual({ timestamp_end: 'O fim deve ser depois do início' });
  expect(await refused(tickets.attach, { interaction_id: 999 }, [upload('a.txt', 'a')])).toHaveProperty(
    'interaction_id',
  );
  expect(
    await refused(activities.create, { ...INTERNAL_WORK, ticket_id: params.id, description: 'a' }),
  ).toHaveProperty('project_id');
  expect((await agent.call(ticketInteractions.list, { params })).total).toBe(0);
});
