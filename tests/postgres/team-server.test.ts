// Two real server processes on one PostgreSQL and one data folder.
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { files } from '@shared/api/platform/files';
import { installation } from '@shared/api/people/installation';
import { mail } from '@shared/api/platform/mail';
import { recovery } from '@shared/api/people/recovery';
import { salesforce, salesforceSync } from '@shared/api/sales/salesforce';
import { session } from '@shared/api/people/session';
import { users } from '@shared/api/people/users';
import { ADMIN, runCli, startServer } from '../e2e/kit/standalone-server';
import { apiClient, download, upload } from '../support/api-client';
import { CNPJ, createClient, logHours } from '../support/builders';
import { startPostgres } from '../support/postgres';
import { startOrg } from '../support/salesforce-org';
import { startSmtpServer } from '../support/smtp-server';

const folder = mkdtempSync(path.join(os.tmpdir(), 'expediente-team-'));
const cluster = await startPostgres(folder);
const data = path.join(folder, 'expediente');
const flags = ['--database-url', cluster.url];
const servers = await Promise.all([1, 2].map(() => startServer(data, [...flags, '--trust-proxy'])));
afterAll(async () => {
  for (const server of servers) await server.stop();
  cluster.stop();
  rmSync(folder, { recursive: true, force: true });
});
await runCli(['create-admin', '--email', ADMIN.email, '--data', data, ...flags]);

const strangers = servers.map(({ url }) => apiClient(url));

async function signedInToBoth() {
  const { token } = await strangers[0].call(session.login, { body: ADMIN });
  return servers.map(({ url }) => apiClient(url, token));
}

const both = await signedInToBoth();

test('a session, a file and its link from one process hold in the other', async () => {
  const [first, second] = await signedInToBoth();
  const [{ url }] = await first.call(files.create, { body: {}, files: [upload('a.txt', 'comum')] });
  expect(String(await download(url.replace(servers[0].url, servers[1].url)))).toBe('comum');
  await second.call(session.logout);
  expect((await first.send(session.me)).status).toBe(401);
});

test('guesses are counted together, by the address that the proxy saw', async () => {
  const guess = async (attempt: number, address: string) => {
    const request = {
      method: 'POST',
      path: 'auth/login',
      body: { email: 'alguem@example.com', password: 'errada' },
    } as const;
    return (await strangers[attempt % 2].raw(request, { 'x-forwarded-for': `10.0.0.${attempt}, ${address}` }))
      .status;
  };
  for (let attempt = 0; attempt < 10; attempt++) expect(await guess(attempt, '192.0.2.1')).toBe(401);
  expect([await guess(10, '192.0.2.1'), await guess(11, '192.0.2.2')]).toEqual([429, 401]);
});

test('a repeated write is made once, and one timer runs, whichever process they reach', async () => {
  const request = {
    method: 'POST',
    path: 'clients',
    body: { name: 'Uma vez', cnpj: CNPJ },
    idempotencyKey: 'k1',
  } as const;
  const replies = await Promise.all([...both, ...both].map((api) => api.raw(request)));
  expect(new Set(replies.map(({ status, body }) => `${status} ${body.id}`))).toEqual(
    new Set([`201 ${replies[0].body.id}`]),
  );

  await Promise.all(
    [0, 1, 2, 3, 4, 5].map((minute) => logHours(both[minute % 2], `2026-03-10 09:0${minute}:00`, null)),
  );
  const { data: logged } = await both[0].call(activities.list);
  expect(logged).toHaveLength(6);
  expect(logged.filter(({ timestamp_end }) => !timestamp_end)).toMatchObject([
    { timestamp_start: '2026-03-10 09:05:00' },
  ]);
});

test('each e-mail is sent once, and a synchronisation asked of both stores each row once', async () => {
  const [smtp, org] = await Promise.all([startSmtpServer(), startOrg()]);
  onTestFinished(() => smtp.close().then(org.close));
  await both[0].call(mail.saveSettings, { body: smtp.settings });
  const emails = [1, 2, 3, 4, 5, 6].map((number) => `pessoa${number}@example.com`);
  for (const email of emails)
    await both[0].call(users.create, { body: { name: email, email, password: 'segredo', role_id: 3 } });
  await Promise.all(
    emails.map((email, index) => strangers[index % 2].call(recovery.requestCode, { body: { email } })),
  );
  const statuses = async () => (await both[1].call(mail.list)).data.map(({ status }) => status);
  await vi.waitFor(async () => expect(await statuses()).toEqual(emails.map(() => 'sent')), 20_000);
  expect(smtp.received.flatMap(({ recipients }) => recipients).toSorted()).toEqual(emails);

  await both[1].call(salesforce.saveSettings, { body: org.settings });
  for (let account = 0; account < 50; account++) org.add('Account', { Name: `Conta ${account}` });
  await Promise.all(both.map((api) => api.call(salesforceSync.clients, {})));
  expect((await both[0].call(clients.list, { query: { search: 'conta' } })).total).toBe(50);
});

test('both say when the database is down, and carry on once it is back', async () => {
  const health = () =>
    Promise.all(strangers.map(async (api) => (await api.send(installation.health)).status));
  expect(await health()).toEqual([200, 200]);
  cluster.stop();
  expect(await health()).toEqual([503, 503]);
  cluster.start();
  expect(await health()).toEqual([200, 200]);
  for (const api of both) await createClient(api);
});
