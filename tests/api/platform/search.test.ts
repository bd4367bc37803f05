import { expect, test } from 'vitest';
import { search } from '@shared/api/platform/search';
import { CNPJ, createClient, createProject, logHours } from '../../support/builders';
import { salesDesk } from '../../support/deals';
import { issue, licenseFields } from '../../support/licenses';
import { createContract, openTicket, reply } from '../../support/support-desk';
import { serverForFile, type TestUser } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const client = await createClient(admin, { name: 'São João' });
const project = await createProject(admin, { name: 'Migração', client_id: client.id });

const find = async (user: TestUser, words: string) =>
  (await user.call(search.records, { query: { search: words } })).data;
const titles = async (user: TestUser, words: string) => (await find(user, words)).map(({ title }) => title);

test.each(['sao joao', 'SÃO', 'São'.normalize('NFD'), 'joao sao', CNPJ])(
  '"%s" finds São João',
  async (words) => {
    expect(await find(admin, words)).toContainEqual({
      kind: 'clients',
      id: client.id,
      title: 'São João',
      detail: null,
    });
  },
);

test('the words may be spread over a record and what it belongs to', async () => {
  expect(await find(admin, 'joao migracao')).toEqual([
    { kind: 'projects', id: project.id, title: 'Migração', detail: 'São João' },
  ]);
  await issue(admin, await licenseFields(admin, { product: 'Zênite', module: 'Fiscal', client: 'Ótica' }));
  expect((await find(admin, 'zenite')).map(({ kind }) => kind)).toEqual([
    'licenses',
    'product.module',
    'products',
  ]);
});

test('a kind gives five: a name that starts with the search, then the newest', async () => {
  await createClient(admin, { name: 'Úrsula' });
  for (const number of [1, 2, 3, 4, 5]) await createClient(admin, { name: `Loja Úrsula ${number}` });
  expect(await titles(admin, 'ursula')).toEqual(['Úrsula', ...[5, 4, 3, 2].map((n) => `Loja Úrsula ${n}`)]);
});

test('finding takes the permissions to list and to open', async () => {
  expect(await titles(await server.signedIn(['clients.index', 'clients.show']), 'joao')).toEqual([
    'São João',
  ]);
  expect(await find(await server.signedIn(['clients.index']), 'joao')).toEqual([]);
  expect(await find(await server.signedIn(['clients.show']), 'joao')).toEqual([]);
  expect(await find(await server.signedIn('admin', { client_id: client.id }), 'joao')).toEqual([]);
});

test('each person finds their own activities', async () => {
  const [one, other] = [await server.signedIn('consultant'), await server.signedIn('consultant')];
  const { id } = await logHours(one, '2026-03-02 22:00:00', '2026-03-02 23:00:00', {
    description: 'Revisão',
  });
  expect(await find(one, 'revisao')).toEqual([
    { kind: 'activities', id, title: 'Revisão', detail: '02/03/2026 · Atividades internas' },
  ]);
  expect(await find(other, 'revisao')).toEqual([]);
});

test('wildcards are plain text, and an empty or endless search is refused', async () => {
  for (const words of ['%%', 's_o', "';--"]) expect(await find(admin, words)).toEqual([]);
  const faults = (words: string) => admin.faults(search.records, { query: { search: words } });
  expect(await faults(' ')).toEqual({ search: 'Digite o que procura' });
  expect(await faults('a'.repeat(201))).toEqual({ search: 'Use no máximo 200 caracteres' });
});

test('an opportunity is found by its title, its client or its code, by those who sell', async () => {
  const { id, code } = await (await salesDesk(server)).createOpportunity({ title: 'Câmeras' });
  const match = { kind: 'opportunities', id, title: 'Câmeras', detail: `${code} · Ótica São José` };
  for (const words of ['cameras otica', code]) expect(await find(admin, words)).toContainEqual(match);
  expect(await find(await server.signedIn('consultant'), 'cameras')).toEqual([]);
});

test('a contract is found by its client', async () => {
  const { id } = await createContract(admin, (await createClient(admin, { name: 'Açougue' })).id);
  expect(await find(admin, 'acougue')).toContainEqual(expect.objectContaining({ kind: 'contracts', id }));
});

test("a client's user finds only that client's tickets, and never by an internal note", async () => {
  const [ours, theirs] = [await createClient(admin), await createClient(admin)];
  const customer = await server.signedIn('client', { client_id: ours.id });
  const own = await openTicket(admin, ours.id, { title: 'Balança parada' });
  const other = await openTicket(admin, theirs.id, { title: `Balança ${own.id}` });
  await reply(admin, own.id, 'Inadimplente', { internal: 1 });
  const ids = async (user: TestUser, words: string) =>
    (await find(user, words)).filter(({ kind }) => kind === 'tickets').map(({ id }) => id);

  expect(await ids(admin, 'balanca')).toEqual([other.id, own.id]);
  expect(await ids(admin, String(own.id))).toEqual([own.id, other.id]);
  expect(await ids(admin, 'inadimplente')).toEqual([own.id]);
  expect(await ids(customer, 'balanca')).toEqual([own.id]);
  expect(await ids(customer, `#${other.id}`)).toEqual([]);
  expect(await ids(customer, 'inadimplente')).toEqual([]);
});
