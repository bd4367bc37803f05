import { expect, test } from 'vitest';
import { unseal } from '@server/core/secrets';
import { fieldWords, isSecret, SUBJECTS } from '@server/platform/audit/subjects';
import { activities } from '@shared/api/work/activities';
import { addresses } from '@shared/api/platform/addresses';
import { audit } from '@shared/api/platform/audit';
import { backups } from '@shared/api/platform/backups';
import { roles } from '@shared/api/people/roles';
import { clients } from '@shared/api/catalog/clients';
import { mail } from '@shared/api/platform/mail';
import { mailbox } from '@shared/api/support/mailbox';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { salesforce } from '@shared/api/sales/salesforce';
import { createClient, createProject, logHours } from '../../support/builders';
import { CREATE_MISSING, importFile } from '../../support/imports';
import { togglFile, togglLine } from '../../support/toggl';
import { createAccount, createTransaction } from '../../support/ledger';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin', { name: 'Ana' });
const entries = async (query) => (await admin.call(audit.list, { query })).data;

test("a record's history has who, when, and the old and new values in words", async () => {
  const manager = await server.signedIn('manager', { name: 'Gustavo' });
  const params = await createProject(admin, { name: 'Portal' });
  server.setClock('2099-03-10 09:00:00');
  await manager.call(projects.update, {
    params,
    body: { name: 'Portal', owner_id: manager.id, status_id: 4 },
  });
  server.setClock();
  expect(await entries({ subject: 'projects', record_id: params.id })).toMatchObject([
    {
      created_at: '2099-03-10 09:00:00',
      user: { name: 'Gustavo' },
      action: 'update',
      record_name: 'Portal',
      changes: [
        { label: 'Status', before: 'Em andamento', after: 'Pausado' },
        { label: 'Responsável', before: null, after: 'Gustavo' },
      ],
    },
    { user: { name: 'Ana' }, action: 'create' },
  ]);
  expect(await entries({ subject: 'projects', user_id: manager.id, start_date: '2099-03-10' })).toHaveLength(
    1,
  );
  expect(await entries({ user_id: manager.id, end_date: '2099-03-09' })).toHaveLength(0);
});

test('a deleted record keeps its history and its last values', async () => {
  const params = await logHours(admin, '2026-03-10 09:00:00', '2026-03-10 10:00:00', {
    description: 'Reunião',
  });
  await admin.call(activities.remove, { params });
  const [removal] = await entries({ subject: 'activities', action: 'delete', search: 'reuniao' });
  expect(removal.record_name).toBe('Reunião');
  expect(removal.changes).toContainEqual({
    field: 'ended_at',
    label: 'Fim',
    before: '10/03/2026 10:00:00',
    after: null,
    items: null,
  });
});

test("a client's history includes its address; a refused or empty change leaves no entry", async () => {
  const address = await admin.call(addresses.create, { body: { city: 'Recife' } });
  const params = await createClient(admin, { main_address_id: address.id });
  await admin.call(addresses.update, { params: address, body: { city: 'Olinda' } });
  await admin.call(clients.update, { params, body: { name: params.name } });
  await admin.faults(clients.update, { params, body: { name: 'Outro', cnpj: null } });
  const history = await entries({ subject: 'clients', record_id: params.id });
  expect(history.map(({ subject, action }) => `${action} ${subject.name}`)).toEqual([
    'update Endereço',
    'create Cliente',
    'create Endereço',
  ]);
});

test("a client's name finds its changes, its address's and its projects', and no other's", async () => {
  const address = await admin.call(addresses.create, { body: { city: 'Natal' } });
  const params = await createClient(admin, { name: 'Ótica Girassol', main_address_id: address.id });
  await admin.call(clients.update, { params, body: { notes: 'Paga em dia' } });
  await createProject(admin, { name: 'Vitrine', client_id: params.id });
  await createProject(admin, { name: 'Alheio' });
  const found = await entries({ search: 'girassol otica' });
  expect(found.map(({ subject, action }) => `${action} ${subject.name}`)).toEqual([
    'create Projeto',
    'update Cliente',
    'create Cliente',
    'create Endereço',
  ]);
});

test("an imported record's history names its import", async () => {
  const worker = await server.signedIn('consultant');
  const line = togglLine(worker, { day: '2026-03-11', client: 'Loja Importada', project: 'Balcão' });
  await importFile(admin, 'hours', togglFile([line]), CREATE_MISSING);
  const [client] = (await admin.call(clients.list, { query: { search: 'importada' } })).data;
  const query = { user_id: worker.id, timestamp_start: '2026-03-11', timestamp_end: '2026-03-11' };
  const [activity] = (await admin.call(activities.list, { query })).data;
  for (const [subject, { id }] of Object.entries({ clients: client, activities: activity })) {
    expect(await entries({ subject, record_id: id })).toMatchObject([
      {
        action: 'create',
        user: { name: 'Ana' },
        subject: { name: 'Importação' },
        record_name: 'planilha.csv',
      },
    ]);
  }
  const typed = await createClient(admin, { name: 'Digitada' });
  expect(await entries({ subject: 'clients', record_id: typed.id })).toMatchObject([
    { record_name: 'Digitada' },
  ]);
});

test('a change of permissions says which were added and which removed', async () => {
  const body = { name: 'Estágio', permissions: ['clients.index', 'teams.index'] };
  const params = await admin.call(roles.create, { body });
  await admin.call(roles.update, { params, body: { permissions: ['clients.index', 'projects.index'] } });
  const [{ changes }] = await entries({ subject: 'roles', record_id: params.id });
  expect(changes).toMatchObject([
    { items: { added: [expect.stringMatching(/^Projetos/)], removed: [expect.stringMatching(/^Times/)] } },
  ]);
});

test('a backup download is logged', async () => {
  const { url } = await admin.call(backups.download);
  const [entry] = await entries({ subject: 'backup_downloads' });
  expect(entry).toMatchObject({ user: { name: 'Ana' }, subject: { name: 'Download de backup' } });
  expect(url).toContain(entry.record_name);
});

test('labels and a map of stages are written out, not as JSON', async () => {
  const account = await createAccount(admin);
  await createTransaction(admin, account.id, { labels: ['obra', 'sede'] });
  const stages = [{ stage: 'Prospecting', status_id: 1 }];
  const body = { url: 'http://127.0.0.1:1', client_id: 'chave', client_secret: 'segredo', stages };
  await admin.call(salesforce.saveSettings, { body });
  const written = (await entries({})).flatMap(({ changes }) => changes.map(({ after }) => after));
  expect(written).toEqual(expect.arrayContaining(['obra, sede', 'Prospecting: Prospecção']));
});

test('a month is written as people write it', async () => {
  const worker = await server.signedIn('consultant');
  await admin.call(monthClosings.close, { body: { month: '2026-01', user_ids: [worker.id] } });
  const [closing] = await entries({ subject: 'closing_events' });
  expect(closing.changes).toContainEqual(expect.objectContaining({ label: 'Mês', after: '01/2026' }));
});

test('every hashed or sealed value that is stored is declared secret, and stays out of the log', async () => {
  const login = {
    active: 0,
    host: '127.0.0.1',
    port: 1,
    security: 'tls',
    username: 'a',
    password: 'segredo',
  };
  await admin.call(mail.saveSettings, { body: { ...login, from_address: 'a@example.com' } });
  await admin.call(mailbox.saveSettings, { body: { ...login, folder: 'INBOX' } });
  const scope = await server.app.read();
  const rowsOf = (table) => scope.db.selectFrom(table).selectAll().execute();
  const fields = (await rowsOf('settings')).flatMap(({ name, value }) =>
    Object.entries(JSON.parse(value)).map(([field, part]) => ['settings', `${name}.${field}`, part]),
  );
  for (const { name: table } of await scope.db.introspection.getTables()) {
    if (!SUBJECTS.has(table)) continue;
    for (const row of await rowsOf(table))
      fields.push(...Object.entries(row).map((field) => [table, ...field]));
  }
  const secrets = fields.filter(
    ([, , value]) => typeof value === 'string' && (value.startsWith('scrypt$') || unseal(scope, value)),
  );
  expect(secrets.map(([, field]) => field)).toEqual(
    expect.arrayContaining(['password_hash', 'smtp.password', 'imap.password']),
  );
  const log = JSON.stringify(await rowsOf('audit_log'));
  for (const [table, field, value] of secrets) {
    expect(isSecret(table, field), `declare ${String(field)} secret in its audit.ts`).toBe(true);
    expect(log).toContain(field);
    expect(log).not.toContain(value);
  }
});

test('every audited field that is named like a secret is declared one', () => {
  const harmless = [
    'service_notes.access_key',
    'billing_settings.pix_key',
    'outgoing_mail.secret_until',
    'activities.import_key',
    'tickets.import_key',
  ];
  const undeclared = [...SUBJECTS].flatMap(([table, { fields = {} }]) =>
    Object.keys(fields)
      .filter((field) => /password|secret|token|hash|key/.test(field) && !isSecret(table, field))
      .map((field) => `${table}.${field}`),
  );
  expect(undeclared.toSorted()).toEqual(harmless.toSorted());
});

test('an unknown subject or action is refused', async () => {
  expect(await admin.faults(audit.list, { query: { subject: 'sessions' } })).toHaveProperty('subject');
  expect(await admin.faults(audit.list, { query: { action: 'read' } })).toHaveProperty('action');
  expect((await admin.call(audit.subjects, { query: { perPage: 500 } })).data).toContainEqual({
    key: 'clients',
    name: 'Cliente',
  });
});

test('every table of records and every column of it has Portuguese words', async () => {
  const tables = await (await server.app.read()).db.introspection.getTables();
  const unworded = tables
    .filter(({ columns }) => columns.some(({ name }) => name === 'updated_at'))
    .flatMap(({ name: table, columns }) => {
      if (!SUBJECTS.has(table)) return [table];
      const fields = columns
        .map(({ name }) => name)
        .filter((name) => !['id', 'created_at', 'updated_at'].includes(name));
      return fields.filter((field) => !fieldWords(table, field)).map((field) => `${table}.${field}`);
    });
  expect(unworded, "add them to the feature's audit.ts").toEqual([]);
});
