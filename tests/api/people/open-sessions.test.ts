import { expect, test } from 'vitest';
import { buildRequest } from '@shared/api/core/request';
import { openSessions } from '@shared/api/people/open-sessions';
import { session } from '@shared/api/people/session';
import { apiClient } from '../../support/api-client';
import { PASSWORD, serverForFile } from '../../support/test-server';

const server = await serverForFile();

const EDGE = 'Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/140.0 Safari/537.36 Edg/140.0';
const PHONE = 'Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36';

test("people see and end their own sessions, and nobody else's", async () => {
  const [user, admin] = [await server.signedIn('consultant'), await server.signedIn('admin')];
  const login = buildRequest(session.login, { body: { email: user.email, password: PASSWORD } });
  const signIn = async (agent: string) =>
    apiClient(server.url, (await server.nobody.raw(login, { 'user-agent': agent })).body.token);
  server.setClock('2026-03-10 09:00:00');
  const [desk, phone] = [await signIn(EDGE), await signIn(PHONE)];
  server.setClock('2026-03-10 11:00:00');
  await phone.call(session.me);

  const { data, total } = await desk.call(openSessions.list);
  expect(total).toBe(3);
  expect(data[0]).toMatchObject({ is_current: true, device: 'Edge no Windows', address: '127.0.0.1' });
  const { key, ...listed } = data.find(({ device }) => device === 'Chrome no Android');
  expect(listed).toMatchObject({ created_at: '2026-03-10 09:00:00', used_at: '2026-03-10 11:00:00' });
  expect((await apiClient(server.url, key).send(session.me)).status).toBe(401);

  await admin.call(openSessions.end, { params: { key } });
  await phone.call(session.me);
  await desk.call(openSessions.end, { params: { key } });
  expect((await phone.send(session.me)).status).toBe(401);
  await user.call(session.me);

  await desk.call(openSessions.endOthers);
  expect((await user.send(session.me)).status).toBe(401);
  expect((await desk.call(openSessions.list)).total).toBe(1);
  await admin.call(session.me);
});
