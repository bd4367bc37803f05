import { describe, expect, test, vi } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { contacts } from '@shared/api/catalog/contacts';
import { LIMITS } from '@shared/api/core/limits';
import { teams } from '@shared/api/people/teams';
import { addresses } from '@shared/api/platform/addresses';
import { writes } from '@shared/api/platform/writes';
import { CNPJ } from '../../support/builders';
import { serverForFile } from '../../support/test-server';
import { adapterOf, writerFor } from '../../support/writer';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const specAdmin = await (await serverForFile({ specOnly: true })).signedIn('admin');
const current = await adapterOf(admin);
const LOSSES = ['request', 'answer'] as const;

let count = 0;
const newName = () => `Nome ${++count} fim`;
const teamsNamed = async (api, search) => (await api.call(teams.list, { query: { search } })).data;

describe.each([
  { kind: 'this server', api: admin, adapter: current },
  {
    kind: 'a server that tells no outcomes',
    api: admin,
    adapter: await adapterOf(admin, ['writes', 'edit-checks']),
  },
  { kind: "the specification's server", api: specAdmin, adapter: await adapterOf(specAdmin) },
])('on $kind', ({ api, adapter }) => {
  test.each(LOSSES)('a create corrected after a lost %s is stored once, as corrected', async (loss) => {
    const { save, next } = writerFor(api, adapter);
    const name = newName();
    next.loss = loss;
    await expect(save(teams, { name, description: 'errada' })).rejects.toThrow('Sem conexão');
    await save(teams, { name, description: 'certa' });
    expect(await teamsNamed(api, name)).toMatchObject([{ description: 'certa' }]);
  });

  test('where there is no update, the person is shown what was stored', async () => {
    const keepStored = vi.fn(async () => 'keep' as const);
    const { save, next } = writerFor(api, adapter, { keepStored });
    const [name, createOnly] = [newName(), { list: teams.list, create: teams.create }];
    next.loss = 'answer';
    await expect(save(createOnly, { name, description: 'um' })).rejects.toThrow('Sem conexão');
    await save(createOnly, { name, description: 'dois' });
    expect(keepStored).toHaveBeenCalledWith([{ field: 'description', stored: 'um', mine: 'dois' }]);
    expect(await teamsNamed(api, name)).toMatchObject([{ description: 'um' }]);
  });

  test("an edit keeps a colleague's change to another field", async () => {
    const record = await api.call(addresses.create, { body: { street: 'Rua A', city: 'Santos' } });
    await api.call(addresses.update, { params: record, body: { city: 'Recife' } });
    await writerFor(api, adapter).save(
      addresses,
      { street: 'Rua B', city: 'Santos' },
      { record: record as never },
    );
    expect(await api.call(addresses.show, { params: record })).toMatchObject({
      street: 'Rua B',
      city: 'Recife',
    });
  });

  test('a removal whose answer was lost succeeds when repeated', async () => {
    const { id } = await api.call(teams.create, { body: { name: newName(), description: 'x' } });
    const { write, next } = writerFor(api, adapter);
    next.loss = 'answer';
    await expect(write(teams.remove, { params: { id } })).rejects.toThrow('Sem conexão');
    await write(teams.remove, { params: { id } });
  });
});

test('a request that arrives after it was given up as lost stores nothing', async () => {
  const { save, next, arriveLate } = writerFor(admin, current);
  const name = newName();
  next.loss = 'request';
  await expect(save(teams, { name: `${name} a`, description: 'errada' })).rejects.toThrow('Sem conexão');
  await save(teams, { name: `${name} b`, description: 'certa' });
  expect(await arriveLate()).toMatchObject([{ status: 409, body: { code: 'WITHDRAWN' } }]);
  expect(await teamsNamed(admin, name)).toMatchObject([{ description: 'certa' }]);
});

test("an outcome is told only to the key's user", async () => {
  const body = { name: newName(), description: 'x' };
  const reply = await admin.call(teams.create, { body, idempotencyKey: 'minha' });
  const ask = (api) => api.call(writes.outcome, { body: { key: 'minha' } });
  expect(await ask(await server.signedIn('admin'))).toEqual({ stored: false, reply: null });
  expect(await ask(admin)).toEqual({ stored: true, reply });
  expect(await admin.faults(writes.outcome, { body: {} })).toEqual({ key: 'Chave é requerida' });
});

test('of simultaneous edits that expect one value, one is stored', async () => {
  const params = await admin.call(addresses.create, { body: { city: 'Santos' } });
  const edit = (city) =>
    admin.send(addresses.update, { params, body: { city }, expected: { city: 'Santos' } });
  const replies = await Promise.all(['Recife', 'Natal', 'Belém'].map(edit));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
});

describe('several writes together', () => {
  const saveBoth = ({ save, together }, name, city, cnpj = CNPJ) =>
    together(async () =>
      save(clients, { name, cnpj, main_address_id: (await save(addresses, { city })).id }),
    );
  const addressesIn = async (search) => (await admin.call(addresses.list, { query: { search } })).total;

  test.each(LOSSES)('are stored once, as corrected after a lost %s', async (loss) => {
    const writer = writerFor(admin, current);
    const name = newName();
    writer.next.loss = loss;
    await expect(saveBoth(writer, name, `${name} errada`)).rejects.toThrow('Sem conexão');
    const { id } = await saveBoth(writer, name, `${name} certa`);
    await writer.arriveLate();
    expect((await admin.call(clients.list, { query: { search: name } })).total).toBe(1);
    expect((await admin.call(clients.show, { params: { id } })).address?.city).toBe(`${name} certa`);
    expect(await addressesIn(name)).toBe(1);
  });

  test('store nothing when the last is refused', async () => {
    const { together, save, write } = writerFor(admin, current);
    const city = newName();
    const work = async () => {
      await save(addresses, { city });
      await write(teams.remove, { params: { id: 999_999 } });
    };
    await expect(together(work)).rejects.toThrow('Registro não encontrado');
    expect(await addressesIn(city)).toBe(0);
  });

  test('each keep their own access rule', async () => {
    const steps = [{ method: 'POST', path: contacts.create.path, body: {} }];
    expect((await (await server.signedIn('client')).send(writes.together, { body: { steps } })).status).toBe(
      403,
    );
  });

  test.each([
    ['steps.0.path', [{ method: 'GET', path: 'teams' }]],
    ['steps.0.path', [{ method: 'POST', path: 'writes' }]],
    ['steps.0.links', [{ method: 'DELETE', path: 'teams/:id', links: { id: 0 } }]],
    ['id', [{ method: 'DELETE', path: 'teams/:id' }]],
    ['name', [{ method: 'POST', path: 'teams' }]],
    ['steps', Array.from({ length: LIMITS.steps + 1 }, () => ({}))],
  ])('are refused for a bad %s', async (field, steps) => {
    expect(Object.keys(await admin.faults(writes.together, { body: { steps } }))).toContain(field);
  });
});
