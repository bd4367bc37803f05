import { afterEach, describe, expect, test } from 'vitest';
import { clients } from '@shared/api/catalog/clients';
import { buildRequest } from '@shared/api/core/request';
import { session } from '@shared/api/people/session';
import { users } from '@shared/api/people/users';
import { apiClient } from '../../support/api-client';
import { CNPJ } from '../../support/builders';
import { PASSWORD, serverForFile } from '../../support/test-server';

const server = await serverForFile();
const signIn = (email: string, password = PASSWORD) =>
  server.nobody.send(session.login, { body: { email, password } });

afterEach(() => server.setClock());

test('a token works until its user signs out, and is stored only as a hash', async () => {
  const { email } = await server.signedIn('consultant');
  const { token } = await server.nobody.call(session.login, {
    body: { email: ` ${email.toUpperCase()} `, password: PASSWORD },
  });
  const api = apiClient(server.url, token);
  expect(await api.call(session.me)).toMatchObject({
    email,
    role: { slug: 'consultant' },
    role_permissions: expect.arrayContaining(['activities.timer']),
  });
  const { db } = await server.app.read();
  expect(JSON.stringify(await db.selectFrom('sessions').selectAll().execute())).not.toContain(token);

  await api.call(session.logout);
  expect(await api.send(session.me)).toMatchObject({ status: 401, body: { code: 'UNAUTHENTICATED' } });
});

test('a session in use is extended, and an idle one expires', async () => {
  server.setClock('2026-01-01 09:00:00');
  const api = apiClient(server.url, (await signIn((await server.signedIn('consultant')).email)).body.token);
  for (const [time, status] of [
    ['2026-02-20', 200],
    ['2026-04-10', 200],
    ['2026-07-01', 401],
  ] as const) {
    server.setClock(time);
    expect((await api.send(session.me)).status, time).toBe(status);
  }
});

test('a wrong password and an unknown account get the same answer', async () => {
  const { email } = await server.signedIn('consultant');
  const refusal = { status: 401, body: { message: 'Falha no Login. Usuário ou Senha Inválido' } };
  expect(await signIn(email, 'errada')).toMatchObject(refusal);
  expect(await signIn('ninguem@example.com')).toMatchObject(refusal);
  expect(await server.nobody.faults(session.login, { body: {} })).toEqual({
    email: 'Usuário é requerido',
    password: 'Senha é requerido',
  });
});

test('guesses are throttled, even when sent at once, for fifteen minutes', async () => {
  const { email } = await server.signedIn('consultant');
  server.setClock('2026-03-10 09:00:00');
  const guesses = await Promise.all(Array.from({ length: 12 }, () => signIn(email, 'errada')));
  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);
  expect((await signIn(email)).status).toBe(429);
  server.setClock('2026-03-10 09:15:00');
  expect((await signIn(email)).status).toBe(200);
});

test('a new password from the administrator lifts the limit on guesses', async () => {
  const [{ id, email }, admin] = [await server.signedIn('consultant'), await server.signedIn('admin')];
  await Promise.all(Array.from({ length: 10 }, () => signIn(email, 'errada')));
  expect((await signIn(email)).status).toBe(429);
  await admin.call(users.update, { params: { id }, body: { password: 'senha-nova' } });
  expect((await signIn(email, 'senha-nova')).status).toBe(200);
});

describe('in a browser', () => {
  test('the session is a cookie that scripts cannot read, and writes must come from our own page', async () => {
    const { email } = await server.signedIn('admin');
    const login = await server.nobody.raw(
      buildRequest(session.login, { body: { email, password: PASSWORD } }),
      {
        'x-session': 'cookie',
        origin: server.url,
      },
    );
    expect(login.body).toEqual({ type: 'cookie' });
    expect(login.headers.get('set-cookie')).toMatch(/HttpOnly.*SameSite=Strict/);
    const cookie = login.headers.get('set-cookie').split(';')[0];
    expect((await server.nobody.raw(buildRequest(session.me, {}), { cookie })).body.email).toBe(email);

    const create = buildRequest(clients.create, { body: { name: 'Cliente', cnpj: CNPJ } });
    expect((await server.nobody.raw(create, { cookie, origin: 'https://outro.example' })).status).toBe(403);
    expect((await server.nobody.raw(create, { cookie })).status).toBe(403);
    expect((await server.nobody.raw(create, { cookie, origin: server.url })).status).toBe(201);
  });
});
