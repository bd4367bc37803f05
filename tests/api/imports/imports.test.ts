import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { audit } from '@shared/api/platform/audit';
import { clients } from '@shared/api/catalog/clients';
import { contacts } from '@shared/api/catalog/contacts';
import { hoursBank } from '@shared/api/work/hours-bank';
import { imports } from '@shared/api/imports/imports';
import { projects } from '@shared/api/work/projects';
import { users } from '@shared/api/people/users';
import { MAX_IMPORT_BYTES } from '@shared/domain/import-fields';
import { download, upload } from '../../support/api-client';
import { createClient, createProject, logHours } from '../../support/builders';
import { H, officeForFile, work } from '../../support/hours-office';
import { CREATE_MISSING, draftOf, ended, holdWhileStoring, importFile } from '../../support/imports';
import { createContract, openTicket } from '../../support/support-desk';
import { togglFile, togglHistory, togglLine, type TogglRow } from '../../support/toggl';

// One test holds an import through the app's own transaction.
const { server, admin, manager, consultant, close } = await officeForFile({ threads: undefined });
const { db } = await server.app.read();
const day = '2026-03-10';

const hoursFile = (person, ...rows: TogglRow[]) => togglFile(rows.map((row) => togglLine(person, row)));
const period = ({ id }) => ({ user_id: id, timestamp_start: '2026-01-01', timestamp_end: '2026-12-31' });
const hoursOf = async (user) =>
  (await admin.call(activities.list, { query: { ...period(user), sort: 'timestamp_start:asc' } })).data;
const refusal = (words: string, status = 409) => ({
  status,
  body: { message: expect.stringContaining(words) },
});
const sizes = () =>
  Promise.all(
    (['activities', 'activity_slices', 'users', 'clients', 'projects', 'contacts', 'addresses'] as const).map(
      async (table) => (await db.selectFrom(table).selectAll().execute()).length,
    ),
  );

test('hours are previewed, stored with overtime and contract, audited once, and undone', async () => {
  const user = await consultant();
  const client = await createClient(admin, { name: 'Ótica Exemplo' });
  const contract = await createContract(admin, client.id);
  await createProject(admin, { name: 'Portal', client_id: client.id, contract_id: contract.id });
  await work(user, '03-10', '08:00', '09:00');
  const [before, audited] = [await sizes(), (await admin.call(audit.list)).total];
  const stranger = { name: 'Nova Pessoa', email: 'nova@example.com' };
  const params = await draftOf(
    admin,
    'hours',
    togglFile([
      togglLine(user, { day, to: 18, client: 'otica  exemplo', project: 'PORTAL' }),
      togglLine(user, { day, from: 18, description: '', billable: 'No' }),
      togglLine(stranger, { day, to: 20, client: 'Loja Nova', project: 'Vitrine' }),
    ]),
  );
  expect((await admin.call(imports.preview, { params, body: {} })).outcome).toMatchObject({
    imported: 2,
    unknown_people: [{ ...stranger, rows: 1 }],
    unknown_clients: [{ name: 'Loja Nova', rows: 1 }],
    unknown_projects: [{ name: 'Vitrine', client: 'Loja Nova' }],
    lacking: { project: 1, description: 1 },
    refusals: [{ line: 4, reason: 'Pessoa não cadastrada: nova@example.com' }],
  });
  expect(await sizes()).toEqual(before);

  await admin.call(imports.confirm, { params, body: CREATE_MISSING });
  const created = { people: 1, clients: 1, projects: 1 };
  expect(await ended(admin, params)).toMatchObject({ status: 'done', imported: 3, seconds: 21 * H, created });
  expect(await admin.send(imports.confirm, { params, body: {} })).toMatchObject(refusal('já foi confirmada'));
  expect(await hoursOf(user)).toMatchObject([
    { time_over: 0 },
    { project: { name: 'Portal' }, time_over: 2 * H },
    { project: { code: 'INTERNO' }, description: 'Sem descrição', billable: 0, time_extra: H },
  ]);
  expect(
    await db.selectFrom('activity_slices').select('seconds').where('contract_id', '=', contract.id).execute(),
  ).toEqual([{ seconds: 9 * H }]);
  expect(await admin.call(audit.list)).toMatchObject({ total: audited + 1 });
  const [newcomer] = (await admin.call(users.list, { query: { search: stranger.email } })).data;
  expect(newcomer).toMatchObject({ active: 0 });
  const bank = await admin.call(hoursBank.list, { query: period(newcomer) });
  expect(bank.data.filter((row) => row.time_compensable !== 0)).toEqual([]);

  expect(await admin.call(imports.undo, { params })).toMatchObject({ status: 'undone' });
  expect(await sizes()).toEqual(before);
  expect(await hoursOf(user)).toMatchObject([{ time_over: 0 }]);
  expect((await admin.call(imports.list)).data[0]).toMatchObject({ id: params.id, status: 'undone' });
  expect(await admin.send(imports.undo, { params })).toMatchObject(refusal('Só uma importação concluída'));
});

test('twins in a file both count, and a repeated or overlapping file adds only what is new', async () => {
  const user = await consultant();
  const twins = hoursFile(user, { day }, { day });
  expect(await importFile(user, 'hours', twins)).toMatchObject({ imported: 2 });
  const [first] = await hoursOf(user);
  await user.call(activities.update, {
    params: first,
    body: {
      description: 'Outra',
      timestamp_start: '2026-02-02 09:00:00',
      timestamp_end: '2026-02-02 11:00:00',
    },
  });
  expect(await importFile(user, 'hours', twins)).toMatchObject({ imported: 0, skipped: 2 });
  const reworded = hoursFile(user, { day, description: 'Reescrita' }, { day, from: 14 });
  expect(await importFile(user, 'hours', reworded)).toMatchObject({ imported: 1, skipped: 1 });
});

test.for(['csv', 'xlsx'] as const)(
  'our own %s adds nothing, and restores what was removed',
  async (format) => {
    const user = await consultant();
    const ticket = await openTicket(admin, (await createClient(admin, { name: `Cliente ${format}` })).id);
    await logHours(user, '2026-03-02 22:00:07', '2026-03-03 01:10:09', {
      description: '=Virada; "a"',
      type_id: 3,
    });
    await logHours(user, '2026-03-04 09:00:00', '2026-03-04 10:00:00', {
      project_id: null,
      ticket_id: ticket.id,
    });
    const file = await user.exported(activities.list, format, { query: period(user) });
    expect(await importFile(user, 'hours', file)).toMatchObject({ imported: 0, skipped: 2, refused: 0 });
    const facts = async () =>
      (await hoursOf(user)).map((row) => [
        row.timestamp_start,
        row.time_total,
        row.description,
        row.type,
        row.ticket,
        row.project,
      ]);
    const before = await facts();
    for (const params of await hoursOf(user)) await user.call(activities.remove, { params });
    await importFile(user, 'hours', file);
    expect(await facts()).toEqual(before);
  },
);

test('rows with only a day and a duration take free time, and are known again', async () => {
  const user = await consultant();
  await work(user, '03-20', '09:00', '10:00');
  const file = 'Data;Duração;Descrição\n20/03/2026;2:00;Análise\n20/03/2026;2:00;Testes\n';
  await importFile(user, 'hours', file);
  expect((await hoursOf(user)).map((row) => row.timestamp_start.slice(11, 16))).toEqual([
    '09:00',
    '10:00',
    '12:00',
  ]);
  expect(await importFile(user, 'hours', `${file}20/03/2026;2:00;Reunião\n`)).toMatchObject({
    imported: 1,
    skipped: 2,
  });
});

test('an unknown person is mapped to a user, which later files remember', async () => {
  const user = await consultant();
  const file = hoursFile({ name: 'Apelido', email: 'pessoal@example.com' }, { day });
  await importFile(manager, 'hours', file, { people: [{ key: 'pessoal@example.com', user_id: user.id }] });
  expect(await hoursOf(user)).toHaveLength(1);
  expect(await importFile(admin, 'hours', file, CREATE_MISSING)).toMatchObject({
    skipped: 1,
    created: { people: 0 },
  });
});

test('a closed month refuses its rows, which come back as a file, and blocks undoing', async () => {
  const user = await consultant();
  const first = await importFile(user, 'hours', hoursFile(user, { day }));
  await close(user, '03');
  const params = await importFile(
    user,
    'hours',
    hoursFile(user, { day }, { day, from: 14, description: '=1+1' }, { day: '2026-04-01' }),
  );
  expect(params).toMatchObject({ skipped: 1, refused: 1, imported: 1 });
  const file = String(await download((await user.call(imports.refused, { params })).url));
  expect(file).toMatch(
    /^\uFEFFLinha;Motivo;User;.*\r\n3;O mês .* está fechado para .*;'=1\+1;Yes;2026-03-10;14:00:00;.*\r\n$/,
  );
  await user.call(imports.undo, { params: first });
  expect(await user.send(imports.undo, { params })).toMatchObject(refusal('está fechado'));
  expect(await hoursOf(user)).toHaveLength(2);
});

test('undoing is refused whole once something was changed or used', async () => {
  const user = await consultant();
  const params = await importFile(
    admin,
    'hours',
    hoursFile(user, { day, client: 'Fábrica', project: 'Esteira' }),
    CREATE_MISSING,
  );
  const [imported] = await hoursOf(user);
  const later = await work(user, '03-11', '09:00', '10:00', { project_id: imported.project.id });
  expect(await admin.send(imports.undo, { params })).toMatchObject(
    refusal('o projeto "Esteira" já está em uso'),
  );
  await user.call(activities.remove, { params: later });
  await admin.call(projects.update, { params: imported.project, body: { name: 'Esteira 2' } });
  expect(await admin.send(imports.undo, { params })).toMatchObject(refusal('"Esteira 2" teve alterações'));
  await user.call(activities.update, { params: imported, body: { description: 'Revisto' } });
  expect(await admin.send(imports.undo, { params })).toMatchObject(
    refusal('a atividade "Revisto", de 10/03/2026 09:00,'),
  );
  expect(await hoursOf(user)).toHaveLength(1);
});

test('an import creates only what its author could, and is theirs alone to see', async () => {
  const [user, other] = [await consultant(), await consultant()];
  const params = await draftOf(
    user,
    'hours',
    togglFile([togglLine(user, { day }), togglLine(other, { day })]),
  );
  for (const body of [
    { create_people: 1 },
    { create_clients: 1 },
    { create_projects: 1 },
    { default_user_id: other.id },
  ])
    expect(await user.send(imports.confirm, { params, body })).toMatchObject(refusal('permissão', 403));
  await user.call(imports.confirm, { params, body: {} });
  expect(await ended(user, params)).toMatchObject({ imported: 1, refused: 1 });
  expect(await hoursOf(other)).toEqual([]);
  for (const endpoint of [imports.show, imports.undo, imports.refused])
    expect((await other.send(endpoint, { params })).status).toBe(404);
  expect(
    (await user.send(imports.upload, { body: { kind: 'clients' }, files: [upload('a.csv', 'Nome\nA')] }))
      .status,
  ).toBe(403);
});

test('an ambiguous date order is asked for, and the size limit is 50 MB', async () => {
  const params = await draftOf(admin, 'hours', 'Date,Start time,Duration\n03/04/2026,09:00,1:00\n');
  expect(await admin.call(imports.preview, { params, body: {} })).toMatchObject({ outcome: null });
  expect(await admin.faults(imports.confirm, { params, body: {} })).toHaveProperty('date_order');
  const body = { date_order: 'mdy' as const };
  expect((await admin.call(imports.preview, { params, body })).outcome.sample.rows[0]).toContain(
    '04/03/2026 09:00:00',
  );
  expect(
    await admin.faults(imports.preview, { params, body: { ...body, default_project_id: 999 } }),
  ).toHaveProperty('default_project_id');

  await draftOf(admin, 'clients', `Nome;Notas\n${`Cliente;${'x'.repeat(1000)}\n`.repeat(27_000)}`);
  const files = [upload('a.csv', new Uint8Array(MAX_IMPORT_BYTES + 1))];
  expect(await admin.send(imports.upload, { body: { kind: 'hours' }, files })).toMatchObject(
    refusal('50 MB', 413),
  );
});

test('cancelling halfway through storing leaves nothing, and the import can run again', async () => {
  const before = await sizes();
  const params = await draftOf(admin, 'hours', togglHistory(5000));
  const held = holdWhileStoring(server.app, params.id);
  await admin.call(imports.confirm, { params, body: CREATE_MISSING });
  await held;
  expect(await admin.call(imports.show, { params })).toMatchObject({ status: 'running' });
  expect(await admin.call(imports.cancel, { params })).toMatchObject({ status: 'cancelled' });
  expect(await sizes()).toEqual(before);
  await admin.call(imports.confirm, { params, body: CREATE_MISSING });
  expect(await ended(admin, params)).toMatchObject({ status: 'done', imported: 5000 });
  await admin.call(imports.undo, { params });
  expect(await sizes()).toEqual(before);
});

test('clients and contacts are imported once, and go with the last import that holds them', async () => {
  const before = await sizes();
  const clientFile =
    'Nome;CNPJ;Cidade;Domínios de E-mail\nPadaria Exemplo;11.444.777/0001-61;Recife;\nOutro Nome;11444777000161;;\nSem Documento;;;\nErrada;;;sem ponto\n';
  const first = await importFile(admin, 'clients', clientFile);
  expect(first).toMatchObject({ imported: 2, skipped: 1, refused: 1 });
  expect((await admin.call(clients.list, { query: { search: 'padaria' } })).data).toMatchObject([
    { cnpj: '11444777000161', address: { city: 'Recife' } },
  ]);
  const repeats = [await importFile(admin, 'clients', await admin.exported(clients.list, 'xlsx'))];
  expect(repeats[0]).toMatchObject({ imported: 0, updated: 0, refused: 0 });

  const contactFile =
    'Nome;E-mail;Cliente\nAna Exemplo;ana@example.com;padaria exemplo\nBia Exemplo;bia@example.com;Mercado Novo\n';
  const second = await importFile(admin, 'contacts', contactFile, { create_clients: true });
  expect((await admin.call(contacts.list)).data).toMatchObject([
    { client: { name: 'Padaria Exemplo' } },
    { client: { name: 'Mercado Novo' } },
  ]);
  repeats.push(await importFile(admin, 'contacts', contactFile));
  expect(repeats[1]).toMatchObject({ imported: 0, skipped: 2 });
  await admin.call(imports.undo, { params: first });
  expect((await admin.call(contacts.list)).data[0]).toMatchObject({ client: { name: 'Padaria Exemplo' } });
  for (const params of [second, ...repeats]) await admin.call(imports.undo, { params });
  expect(await sizes()).toEqual(before);
});
