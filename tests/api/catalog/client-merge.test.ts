import { expect, test } from 'vitest';
import { insertRecord } from '@server/core/records';
import { readTables } from '@server/db/catalog';
import { billingTerms } from '@shared/api/billing/settings';
import { clients } from '@shared/api/catalog/clients';
import { monthClosings } from '@shared/api/work/month-closings';
import { createClient, createProject } from '../../support/builders';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');
const { db, services } = await server.app.read();
const merge = (duplicate, kept, api = admin) =>
  api.send(clients.merge, { params: duplicate, body: { into_id: kept.id } });
const unidentified = (fields = {}) => createClient(admin, { kind: 'foreign', cnpj: null, ...fields });

test('all that refers to a duplicate moves, and frozen hours keep their figures', async () => {
  const kept = await unidentified({ name: 'Fica', notes: 'Ligar cedo', email_domains: 'a.example' });
  const duplicate = await createClient(admin, {
    name: 'Sai',
    notes: 'Portaria 2',
    email_domains: 'b.example',
  });
  const contract = await createContract(admin, kept.id, {
    start_date: '2026-01-01',
    finish_date: '2026-12-31',
  });
  const worker = await server.signedIn('consultant');
  await server.signedIn('client', { client_id: duplicate.id });
  await createProject(admin, { client_id: duplicate.id });
  const ticket = await openTicket(admin, duplicate.id);
  await logTicketHours(worker, ticket.id, '2026-11-09 09:00:00', '2026-11-09 21:00:00');
  await logTicketHours(worker, ticket.id, '2026-12-07 09:00:00', '2026-12-07 11:00:00');
  await admin.call(monthClosings.close, { body: { month: '2026-11', user_ids: [worker.id] } });
  const slices = () => db.selectFrom('activity_slices').selectAll().orderBy('day').execute();
  const [frozen, open] = await slices();

  expect(await admin.call(clients.previewMerge, { params: duplicate, query: { into_id: kept.id } })).toEqual({
    records: expect.stringMatching(/Projeto \(1\).*Ticket \(1\)/),
    users: 1,
  });
  const merging = ['clients.update', 'clients.destroy'];
  expect((await merge(duplicate, kept, await server.signedIn(merging))).body.message).toContain(
    'tickets dos dois',
  );
  expect(
    (await merge(duplicate, kept, await server.signedIn([...merging, 'users.update']))).body.message,
  ).toContain('horas de outras pessoas');

  expect((await merge(duplicate, kept)).body).toMatchObject({
    name: 'Fica',
    kind: 'company',
    cnpj: duplicate.cnpj,
    notes: 'Ligar cedo\n\nPortaria 2',
    email_domains: 'a.example,b.example',
  });
  expect(await slices()).toEqual([
    { ...frozen, client_id: kept.id, contract_id: null },
    { ...open, client_id: kept.id, contract_id: contract.id },
  ]);
  expect((await merge(duplicate, kept)).status).toBe(404);
});

test('a column that names a client is a foreign key, or has a listener that moves it', async () => {
  const references = await services.references();
  const loose = (await readTables(db, services.dialect))
    .flatMap(({ name, columns }) =>
      columns.filter((column) => column.endsWith('client_id')).map((column) => `${name}.${column}`),
    )
    .filter((column) => references.get(column) !== 'clients');
  expect(loose).toEqual(['activity_slices.client_id']);
});

test('billing terms are joined, and where they disagree the merge is refused whole until one is changed', async () => {
  const [kept, duplicate] = [await unidentified(), await unidentified()];
  const project = await createProject(admin, { client_id: duplicate.id });
  const setTerms = (params, body) => admin.call(billingTerms.update, { params, body });
  const iss = { iss_percent: 5, iss_withheld: true };
  await setTerms(kept, { due_day: 10, recipients: ['a@example.com'] });
  await setTerms(duplicate, { due_day: 5, recipients: ['b@example.com', 'a@example.com'], ...iss });
  expect(await merge(duplicate, kept)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('dia do vencimento') },
  });
  expect(await db.selectFrom('projects').select('client_id').where('id', '=', project.id).execute()).toEqual([
    { client_id: duplicate.id },
  ]);
  await setTerms(duplicate, { due_day: 10 });
  expect((await merge(duplicate, kept)).status).toBe(200);
  expect(await admin.call(billingTerms.show, { params: kept })).toMatchObject({
    due_day: 10,
    recipients: ['a@example.com', 'b@example.com'],
    ...iss,
  });
});

test('bad choices are refused', async () => {
  const company = await createClient(admin);
  const person = await unidentified({ kind: 'person', cpf: '529.982.247-25' });
  for (const [into_id, message] of [
    [company.id, 'outro cliente'],
    [person.id, 'diferentes'],
    [9999, 'não existe'],
    [undefined, 'Escolha'],
  ])
    expect(await admin.faults(clients.merge, { params: company, body: { into_id } })).toEqual({
      into_id: expect.stringContaining(message),
    });
});

test.each([
  ['hourly_rates', (id) => ({ starts_on: '2026-01-01', hourly_rate: id })],
  ['tax_overrides', (id) => ({ month: '2026-01', code: 'ISS', amount: id })],
])('a merge is refused where their %s would contradict each other', async (table, fields) => {
  const [kept, duplicate] = [await unidentified(), await unidentified()];
  for (const { id } of [kept, duplicate])
    await server.app.write((scope) => insertRecord(scope, table, { client_id: id, ...fields(id) }));
  expect((await merge(duplicate, kept)).body.message).toContain('nada foi unido');
});
