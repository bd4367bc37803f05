import { afterAll, expect, test } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { contacts } from '@shared/api/catalog/contacts';
import { imports } from '@shared/api/imports/imports';
import { teams } from '@shared/api/people/teams';
import { mail } from '@shared/api/platform/mail';
import { slaPolicies } from '@shared/api/support/sla';
import { ticketExecutors, ticketTeams } from '@shared/api/support/ticket-assignments';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { createClient } from '../../support/builders';
import { draftOf, importFile } from '../../support/imports';
import { startSmtpServer } from '../../support/smtp-server';
import { reply } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';
import { flushTicketMail } from '../../support/ticket-mail';

const smtp = await startSmtpServer();
afterAll(smtp.close);
const server = await serverForFile();
server.setClock('2026-12-15 12:00:00');
const [admin, manager] = [await server.signedIn('admin'), await server.signedIn('manager')];
const executor = await server.signedIn('consultant', { name: 'Bruno Exemplo' });
await admin.call(mail.saveSettings, { body: smtp.settings });
await admin.call(slaPolicies.create, {
  body: {
    name: 'Padrão',
    is_default: 1,
    targets: [{ priority_id: 2, response_minutes: 1, solution_minutes: 1 }],
  },
});

const HEADER =
  'ID;Assunto;Descrição;Empresa;Solicitante;E-mail;Situação;Prioridade;Responsável;Aberto em;Fechado em';
const sheet = (...rows: string[]) => [HEADER, ...rows].join('\n');
const search = async (words: string) =>
  (await admin.call(tickets.list, { query: { search: words, sort: 'id:asc' } })).data;
const undo = (params) => manager.send(imports.undo, { params, body: {} });
const preview = async (content: string) =>
  manager.call(imports.preview, { params: await draftOf(manager, 'tickets', content), body: {} });

test('tickets keep their dates and people, tell nobody, have no deadline, and go with an undo', async () => {
  const file = sheet(
    '71;Balança;"Pesa <b>errado</b>\nsempre";Ótica Nova;Ana;Ana@otica.example;Resolvido;High;bruno exemplo;13/03/2025 09:30;14/03/2025 10:00',
    '70;Etiqueta;;Ótica Nova;Ana;ana@otica.example;;;Bruno Exemplo;02/03/2025;',
    '72;Leitor;Apita;Ótica Nova;Zé;;Pendente;;Quem Saiu;20/03/2025;',
  );
  const done = await importFile(manager, 'tickets', file, { create_clients: true });
  expect(done).toMatchObject({ imported: 3, refused: 0, created: { people: 1, clients: 1 } });
  const stored = await search('ótica nova');
  expect(stored).toMatchObject([
    {
      title: 'Etiqueta',
      status_id: TICKET_STATUS.new,
      priority_id: 2,
      created_at: '2025-03-02 00:00:00',
      sla: null,
    },
    {
      description: '<p>Pesa &lt;b&gt;errado&lt;/b&gt;<br />sempre</p><p>Número no sistema anterior: 71</p>',
      status_id: TICKET_STATUS.closed,
      priority_id: 3,
      user: { name: 'Ana' },
      executors: [{ id: executor.id }],
      created_at: '2025-03-13 09:30:00',
      updated_at: '2025-03-14 10:00:00',
    },
    {
      status_id: TICKET_STATUS.onHold,
      user_id: manager.id,
      description: expect.stringContaining('Solicitante: Zé<br />Executor: Quem Saiu'),
    },
  ]);
  expect(await search('pesa 71')).toHaveLength(1);
  await flushTicketMail(server);
  expect(smtp.received).toEqual([]);
  const { db } = await server.app.read();
  expect(await db.selectFrom('ticket_notices').select('id').execute()).toEqual([]);

  const again = await importFile(manager, 'tickets', file);
  expect(again).toMatchObject({ imported: 0, skipped: 3 });
  expect((await undo(done)).status).toBe(200);
  expect(await search('ótica nova')).toHaveLength(3);
  expect(await manager.call(imports.removals, { params: again })).toMatchObject({
    tickets: 3,
    users: 1,
    clients: 1,
  });
  expect((await undo(again)).status).toBe(200);
  expect(await search('ótica nova')).toEqual([]);
  expect((await admin.call(clients.list, { query: {} })).total).toBe(0);
});

test('each bad row is refused with its cause, and a date with two readings is asked about', async () => {
  const { id: client_id } = await createClient(admin, { name: 'Padaria' });
  const stranger = await server.signedIn('client', { client_id: (await createClient(admin)).id });
  await admin.call(contacts.create, { body: { display_name: 'Bia', email: 'bia@example.com', client_id } });
  const faults = {
    'Título é requerido': '1;;x;Padaria;;;;;;;',
    'Cliente é requerido': '2;A;;;;;;;;;',
    'Cliente não cadastrado': '3;A;;Outra;;;;;;;',
    'de outro cliente': `4;A;;Padaria;;${stranger.email};;;;;`,
    'E-mail inválido': '5;A;;Padaria;;ana;;;;;',
    'Status: "Talvez"': '6;A;;Padaria;;;Talvez;;;;',
    'Prioridade: "Já"': '7;A;;Padaria;;;;Já;;;',
    'data inválida': '8;A;;Padaria;;;;;;31/02/2025;',
    'anterior à abertura': '9;A;;Padaria;;;;;;20/03/2025;19/03/2025',
    'no futuro': '10;A;;Padaria;;;;;;20/03/2027;',
  };
  const { outcome } = await preview(
    sheet(
      ...Object.values(faults),
      '11;Do contato;;Padaria;Bia;;;;;;',
      `12;Sem cliente;;;;${stranger.email};;;;;`,
    ),
  );
  expect(outcome!.refusals.map(({ reason }) => reason)).toEqual(
    Object.keys(faults).map((cause) => expect.stringContaining(cause)),
  );
  expect(outcome!.sample.rows.map((row) => row.slice(0, 3))).toEqual([
    ['Do contato', 'Padaria', 'Bia'],
    ['Sem cliente', 'Cliente Exemplo', stranger.name],
  ]);
  expect(await preview(sheet('1;A;;Padaria;;;;;;03/04/2025;'))).toMatchObject({
    ambiguous_date: '03/04/2025',
    outcome: null,
  });
});

test('a ticket that was answered since stops the undo', async () => {
  const done = await importFile(manager, 'tickets', sheet('1;Forno;;Mercado;;;;;;;'), {
    create_clients: true,
  });
  const [ticket] = await search('forno');
  await reply(executor, ticket.id, 'Vendo');
  expect(JSON.stringify((await undo(done)).body)).toContain('o ticket \\"Forno\\" já está em uso');
  expect(await search('forno')).toHaveLength(1);
});

test('a second executor or team stops the undo, until it is taken off', async () => {
  const team = (name: string) => admin.call(teams.create, { body: { name, description: name } });
  const [, night] = [await team('Plantão'), await team('Noturno')];
  const file = 'Assunto;Empresa;Responsável;Equipe\nBalança;Açougue;Bruno Exemplo;Plantão';
  const done = await importFile(manager, 'tickets', file, { create_clients: true });
  const [{ id }] = await search('balança');
  for (const [links, body] of [
    [ticketExecutors, { user_id: admin.id }],
    [ticketTeams, { team_id: night.id }],
  ] as const) {
    const added = await admin.call(links.create, { params: { id }, body });
    expect((await undo(done)).body.message).toContain('o ticket "Balança" teve alterações');
    await admin.call(links.remove, { params: { id, assignmentId: added.id } });
  }
  expect((await undo(done)).status).toBe(200);
});
