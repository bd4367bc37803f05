import { afterEach, describe, expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { companies } from '@shared/api/people/companies';
import { projects } from '@shared/api/work/projects';
import { teams } from '@shared/api/people/teams';
import { users } from '@shared/api/people/users';
import { CNPJ, createClient, createProject, logHours } from '../../support/builders';
import { cellSeconds, numberFormats, readSheet } from '../../support/spreadsheet';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');

afterEach(() => server.setClock());

describe('lists', () => {
  test('page in a stable order, and take both spellings of a sort', async () => {
    const created = [];
    for (let count = 0; count < 5; count++)
      created.push((await createClient(admin, { name: 'Homônimo' })).id);
    const ids = async (query) =>
      (await admin.call(clients.list, { query: { search: 'homonimo', perPage: 3, ...query } })).data.map(
        ({ id }) => id,
      );
    expect([...(await ids({ page: 1 })), ...(await ids({ page: 2 }))]).toEqual(created);
    expect(await ids({ sort: 'name|desc' })).toEqual(created.toReversed().slice(0, 3));
    expect(await ids({ sort: 'clients.name:DESC' })).toEqual(created.toReversed().slice(0, 3));
    expect(await admin.call(clients.list, { query: { search: 'nada disso' } })).toEqual({
      data: [],
      page: 1,
      lastPage: 1,
      perPage: 20,
      total: 0,
    });
  });

  test('refuse a sort or a size that is not allowed', async () => {
    expect(
      await admin.faults(users.list, { query: { sort: 'password_hash:asc', perPage: 10_001, page: 0 } }),
    ).toEqual({
      sort: expect.stringContaining('Ordenação inválida'),
      perPage: 'perPage deve ficar entre 1 e 10000',
      page: 'Página inválida',
    });
  });

  test.for(['sao joao', 'SÃO', 'Sa\u0303o', 'joao sao', '100%'])(
    'find "São João 100%" by %s',
    async (search) => {
      await createClient(admin, { name: 'São João 100%' });
      await createClient(admin, { name: 'Outro 1000' });
      const { data } = await admin.call(clients.list, { query: { search } });
      expect(new Set(data.map(({ name }) => name))).toEqual(new Set(['São João 100%']));
    },
  );

  test('give a user without the permission only what a picker needs, and no export', async () => {
    const consultant = await server.signedIn('consultant');
    await createProject(admin);
    const fields = async (endpoint) => Object.keys((await consultant.call(endpoint)).data[0]).toSorted();
    expect(await fields(clients.list)).toEqual(['active', 'id', 'name', 'trading_name']);
    expect(await fields(users.list)).toEqual(['active', 'client_id', 'id', 'name']);
    expect(await fields(companies.list)).toEqual(['active', 'id', 'name']);
    expect(await fields(projects.list)).not.toContain('owner');
    expect((await consultant.call(teams.list)).data).toEqual([]);
    expect((await consultant.send(clients.list, { query: { export: 'xlsx' } })).status).toBe(403);
  });
});

describe('an Idempotency-Key', () => {
  const create = (user, idempotencyKey, body) => user.send(clients.create, { body, idempotencyKey });

  test('gives the first answer to repeats, even simultaneous ones', async () => {
    const replies = await Promise.all([1, 2, 3].map(() => create(admin, 'a', { name: 'Única', cnpj: CNPJ })));
    for (const reply of replies) expect(reply).toMatchObject({ status: 201, body: replies[0].body });
    expect((await admin.call(clients.list, { query: { search: 'única' } })).total).toBe(1);
  });

  test('holds for one user and one body', async () => {
    const body = { name: 'Primeira', cnpj: CNPJ };
    const replies = [
      await create(admin, 'b', body),
      await create(await server.signedIn('admin'), 'b', body),
      await create(admin, 'b', { ...body, name: 'Segunda' }),
    ];
    expect(new Set(replies.map((reply) => reply.body.id)).size).toBe(3);
  });

  test('is not spent by a refusal', async () => {
    const client_id = (await createClient(admin)).id + 1;
    const input = { body: { name: 'Projeto', status_id: 1, client_id }, idempotencyKey: 'c' };
    expect(await admin.faults(projects.create, input)).toHaveProperty('client_id');
    await createClient(admin);
    await admin.call(projects.create, input);
  });
});

describe('exports', () => {
  test('keep text as text and durations as numbers', async () => {
    const user = await server.signedIn('admin');
    const project = await createProject(user, {
      name: '=1+1',
      client_id: (await createClient(user, { name: '@Casa' })).id,
    });
    for (const day of [10, 11, 12, 13]) {
      const fields = { project_id: project.id, description: 'Manutenção; São João' };
      await logHours(user, `2026-03-${day} 09:00:00`, `2026-03-${day} 17:00:00`, fields);
    }
    const query = { user_id: user.id };
    const workbook = await user.exported(activities.list, 'xlsx', { query });
    expect(await numberFormats(workbook)).toContain('[h]:mm:ss');
    const rows = await readSheet(workbook);
    expect(rows[0]).toMatchObject({
      Projeto: '=1+1',
      Cliente: '@Casa',
      Início: new Date('2026-03-13T09:00:00Z'),
    });
    expect(cellSeconds(rows.at(-1).Total)).toBe(32 * 3600);

    const csv = String(await user.exported(activities.list, 'csv', { query }));
    expect(csv).toMatch(/^\uFEFFUsuário;Cliente;/);
    expect(csv).toContain(
      `'@Casa;${project.code};'=1+1;;Desenvolvimento;"Manutenção; São João";13/03/2026 09:00:00`,
    );
  });

  test('keep a CNPJ that looks like a number as text', async () => {
    await createClient(admin, { name: 'Expoente', cnpj: '12345E78000109' });
    const query = { search: 'Expoente' };
    const [row] = await readSheet(await admin.exported(clients.list, 'xlsx', { query }));
    expect(Object.values(row)).toContain('12.345.E78/0001-09');
    expect(String(await admin.exported(clients.list, 'csv', { query }))).toContain('12.345.E78/0001-09');
  });

  test('are behind a link that cannot be altered and that expires', async () => {
    server.setClock('2026-03-10 09:00:00');
    const { url } = (await admin.send(clients.list, { query: { export: 'xlsx' } })).body;
    const served = await fetch(url);
    expect(served.headers.get('content-disposition')).toContain('clientes.xlsx');
    expect((await served.arrayBuffer()).byteLength).toBe(Number(served.headers.get('content-length')));
    expect((await fetch(url.replace(/expires=\d/, 'expires=9'))).status).toBe(404);
    server.setClock('2026-03-10 09:21:00');
    expect((await (await fetch(url)).json()).message).toContain('expirou');
    expect(await admin.faults(clients.list, { query: { export: 'doc' } })).toHaveProperty('export');
  });
});

describe('a bad request', () => {
  const post = (body: string) =>
    fetch(`${server.url}/v1/clients`, {
      method: 'POST',
      body,
      headers: { authorization: `Bearer ${admin.token}` },
    });

  test.for([
    ['broken JSON', '{"name":', 400, 'JSON'],
    ['a body that is no object', '"texto"', 400, 'objeto'],
    ['a body past 1 MB', JSON.stringify({ name: 'x'.repeat(1_100_000) }), 413, '1 MB'],
  ] as const)('with %s names the cause', async ([, body, status, cause]) => {
    const response = await post(body);
    expect(response.status).toBe(status);
    expect(await response.text()).toContain(cause);
  });

  test('for an unknown call or record is a 404 in JSON', async () => {
    for (const path of ['nada', 'clients/abc', 'clients/999999', 'clients/99999999999999999999']) {
      expect(await admin.raw({ method: 'GET', path }), path).toMatchObject({
        status: 404,
        body: { code: 'NOT_FOUND' },
      });
    }
  });

  test('with characters that no database stores is saved without them', async () => {
    expect((await createClient(admin, { name: "D'Ávila\0; drop table clients" })).name).toBe(
      "D'Ávila; drop table clients",
    );
  });
});

test('without a token, company 1 gives its branding alone', async () => {
  expect(await server.nobody.call(companies.branding)).not.toHaveProperty('cnpj');
  expect(await admin.call(companies.branding)).toHaveProperty('cnpj');
});

test('no GET answers with a bare array, which the client would take for a page', () => {
  const reads = servedRoutes(false).filter(({ endpoint }) => endpoint.method === 'GET');
  expect(reads.filter(({ endpoint }) => endpoint.response.type === 'array')).toEqual([]);
});
