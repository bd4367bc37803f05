import { expect, test } from 'vitest';
import { tickets } from '@shared/api/support/tickets';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { HOUR } from '@shared/domain/time';
import { createClient, createProject, logHours } from '../../support/builders';
import { logTicketHours, openTicket, reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');
const [first, second] = [await createClient(admin), await createClient(admin)];
const query = { client_id: second.id };
const REFUSED = { status: 403, body: { message: expect.stringContaining('horas de outras pessoas') } };

test("a ticket's move says what goes along and who will read it, and holds to the hours shown", async () => {
  const worker = await server.signedIn('consultant');
  await server.signedIn('client', { name: 'Leitora', client_id: second.id });
  await server.signedIn('client', { name: 'Antiga', client_id: first.id });
  const params = await openTicket(admin, first.id);
  await reply(admin, params.id, 'Pública');
  await reply(admin, params.id, 'Interna', { internal: true });
  await logTicketHours(worker, params.id, '2026-11-09 09:00:00', '2026-11-09 12:00:00');
  await logTicketHours(worker, params.id, '2026-12-07 09:00:00', '2026-12-07 11:00:00');
  await admin.call(monthClosings.close, { body: { month: '2026-11', user_ids: [worker.id] } });
  expect(await admin.call(tickets.movePreview, { params, query })).toEqual({
    client: second.name,
    seconds: 2 * HOUR,
    frozen_seconds: 3 * HOUR,
    expenses: 0,
    replies: 1,
    files: 0,
    readers: ['Leitora'],
  });

  await logTicketHours(worker, params.id, '2026-12-08 09:00:00', '2026-12-08 10:00:00');
  const move = (seconds: number) =>
    admin.send(tickets.update, { params, body: { ...query, confirmed: { seconds } } });
  expect(await move(2 * HOUR)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('agora é 03:00') },
  });
  expect(await move(3 * HOUR)).toMatchObject({ status: 200, body: query });
  expect(await admin.faults(tickets.movePreview, { params, query: { client_id: 9999 } })).toHaveProperty(
    'client_id',
  );
  expect((await admin.send(tickets.movePreview, { params: { id: 9999 }, query })).status).toBe(404);
});

test("moving other people's hours needs activities.all", async () => {
  const [worker, colleague] = [await server.signedIn('consultant'), await server.signedIn('consultant')];
  const params = await openTicket(worker, first.id);
  await logTicketHours(colleague, params.id, '2026-12-07 09:00:00', '2026-12-07 11:00:00');
  expect(await worker.send(tickets.movePreview, { params, query })).toMatchObject(REFUSED);
  expect(await worker.send(tickets.update, { params, body: query })).toMatchObject(REFUSED);
  expect(await worker.call(tickets.update, { params, body: { title: 'Outro' } })).toMatchObject({
    client_id: first.id,
  });
  expect(await colleague.call(tickets.update, { params, body: query })).toMatchObject(query);

  const editor = await server.signedIn(['projects.update']);
  const project = await createProject(admin, { client_id: first.id });
  await logHours(colleague, '2026-12-08 09:00:00', '2026-12-08 10:00:00', { project_id: project.id });
  expect(await editor.send(projects.update, { params: project, body: query })).toMatchObject(REFUSED);
  expect(await admin.call(projects.movePreview, { params: project, query })).toMatchObject({ seconds: HOUR });
});
