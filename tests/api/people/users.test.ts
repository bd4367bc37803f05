import { afterEach, expect, onTestFinished, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { buildRequest } from '@shared/api/core/request';
import { teams } from '@shared/api/people/teams';
import { users } from '@shared/api/people/users';
import { createClient, logHours } from '../../support/builders';
import { isSignedIn, logIn, roleIds } from '../../support/people';
import { SimulatedComputer } from '../../support/simulated-computer';
import { PASSWORD, serverForFile, startTestServer } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin');
const role = await roleIds(admin);
const client = await createClient(admin);

const person = (email: string, fields = {}) => ({
  body: { name: 'Nova Pessoa', email, password: PASSWORD, role_id: role.consultant!, ...fields },
});
const change = ({ id }: { id: number }, body: object) => ({ params: { id }, body });

afterEach(() => server.setClock());

test('a user is created, signs in, is changed and removed', async () => {
  const user = await admin.call(users.create, person(' Nova@Example.com '));
  expect(user).toMatchObject({
    email: 'nova@example.com',
    username: 'nova@example.com',
    active: 1,
    client: null,
  });

  await admin.call(users.update, change(user, { email: 'outra@example.com', password: '' }));
  expect((await logIn(server, 'nova@example.com')).status).toBe(401);
  await admin.call(users.update, change(user, { username: 'Apelido' }));
  expect((await logIn(server, 'apelido')).status).toBe(200);
  expect(await admin.call(users.show, { params: user })).toMatchObject({ email: 'outra@example.com' });

  await admin.call(users.remove, { params: user });
  expect((await admin.send(users.update, change(user, {}))).status).toBe(404);
});

test('bad input names its field', async () => {
  expect(await admin.faults(users.create, { body: { username: 'com espaço', password: '12345' } })).toEqual({
    name: 'Nome é requerido',
    email: 'E-mail é requerido',
    username: 'Username não pode ter espaços',
    password: 'Senha deve ter no mínimo 6 caracteres',
    role_id: 'Perfil é requerido',
  });
  expect(await admin.faults(users.update, change(admin, { password: '12345' }))).toHaveProperty('password');
  for (const field of ['role_id', 'client_id'])
    expect(await admin.faults(users.create, person('x@example.com', { [field]: 999 }))).toHaveProperty(field);
});

test("an e-mail or username may be nobody else's, of either kind", async () => {
  const first = await admin.call(users.create, person('um@example.com', { username: 'login@example.com' }));
  for (const taken of ['UM@example.com', 'login@example.com']) {
    expect(await admin.faults(users.create, person(taken))).toEqual({ email: 'Este e-mail já está em uso' });
    expect(await admin.faults(users.update, change(admin, { username: taken }))).toEqual({
      username: 'Este username já está em uso',
    });
  }
  await admin.call(users.update, change(first, { email: first.email, username: first.username }));
});

test('the list filters by status, client, role and search', async () => {
  const outside = await server.signedIn('client', { name: 'Filtrável Zé', client_id: client.id });
  const inside = await server.signedIn('sales', { name: 'Filtrável Ana' });
  await admin.call(users.update, change(inside, { active: 0 }));
  const ids = async (query: object) =>
    (await admin.call(users.list, { query: { search: 'filtravel', ...query } })).data.map(({ id }) => id);

  expect(await ids({ sort: 'name|desc' })).toEqual([outside.id, inside.id]);
  for (const query of [{ active: 0 }, { client: 'null' }, { 'users.role_id': role.sales }])
    expect(await ids(query)).toEqual([inside.id]);
  for (const query of [{ active: 1 }, { client: 'any' }, { 'users.client_id': client.id }])
    expect(await ids(query)).toEqual([outside.id]);
});

test('the Cliente role needs a client', async () => {
  const fault = { client_id: 'Cliente é requerido para este perfil' };
  const role_id = role.client;
  expect(await admin.faults(users.create, person('c@example.com', { role_id }))).toEqual(fault);
  expect(await admin.faults(users.update, change(await server.signedIn('sales'), { role_id }))).toEqual(
    fault,
  );
  const user = await admin.call(users.create, person('c@example.com', { role_id, client_id: client.id }));
  expect(await admin.faults(users.update, change(user, { client_id: null }))).toEqual(fault);
});

test.for([{ active: 0 }, { client_id: client.id }])(
  '%o stops the timer and keeps its hours',
  async (body) => {
    const user = await server.signedIn('consultant');
    server.setClock('2026-03-10 10:30:00');
    const params = await logHours(user, '2026-03-10 09:00:00', null);
    await admin.call(users.update, change(user, body));
    expect(await admin.call(activities.show, { params })).toMatchObject({ total: 5400 });
    expect((await admin.send(users.remove, { params: user })).body.code).toBe('ER_ROW_IS_REFERENCED_2');
  },
);

test('linking a user to a client takes them out of their teams', async () => {
  const user = await server.signedIn('consultant');
  const params = await admin.call(teams.create, {
    body: { name: 'A', description: 'B', users: [admin.id, user.id] },
  });
  await admin.call(users.update, change(user, { client_id: client.id }));
  expect((await admin.call(teams.show, { params })).users).toMatchObject([{ id: admin.id }]);
});

test('deactivation ends sessions for good', async () => {
  const user = await server.signedIn('consultant');
  await admin.call(users.update, change(user, { active: 0 }));
  expect((await logIn(server, user.email)).status).toBe(401);
  await admin.call(users.update, change(user, { active: 1 }));
  expect(await isSignedIn(user)).toBe(false);
  expect((await logIn(server, user.email)).status).toBe(200);
});

test("a new password ends every session but the changer's", async () => {
  const user = await server.signedIn('consultant');
  for (const target of [user, admin])
    await admin.call(users.update, change(target, { password: 'outra-senha' }));
  expect([await isSignedIn(user), await isSignedIn(admin)]).toEqual([false, true]);
  expect((await logIn(server, user.email, 'outra-senha')).status).toBe(200);
});

test('an open window follows a changed role, and a deactivation, from its next call', async () => {
  const user = await server.signedIn('admin');
  const { handlers, session } = (await new SimulatedComputer(server.url).signIn(user)).client;
  const ask = () => handlers['api:request'](buildRequest(users.show, { params: user }));

  await admin.call(users.update, change(user, { role_id: role.sales }));
  expect(await ask()).toMatchObject({ failure: { status: 403 } });
  await expect.poll(() => session.state.user?.role.slug).toBe('sales');

  await admin.call(users.update, change(user, { active: 0 }));
  await ask();
  expect(session.state.user).toBeNull();
});

test('the last active administrator stays, even against two requests at once', async () => {
  const own = await startTestServer();
  onTestFinished(own.stop);
  let last = await own.signedIn('admin');
  const client_id = (await createClient(last)).id;
  await own.signedIn('admin', { client_id });
  await last.call(users.update, change(await own.signedIn('admin'), { active: 0 }));

  for (const body of [{ active: 0 }, { role_id: role.manager }, { client_id }, null]) {
    const resign = (user: typeof last) =>
      user.send(body ? users.update : users.remove, body ? change(user, body) : { params: user });
    expect((await resign(last)).body.code).toBe('LAST_ADMINISTRATOR');

    const pair = [last, await own.signedIn('admin')];
    const statuses = (await Promise.all(pair.map(resign))).map(({ status }) => status);
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 409]);
    last = pair[statuses.indexOf(409)]!;
  }
});
