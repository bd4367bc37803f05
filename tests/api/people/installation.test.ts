import { expect, onTestFinished, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { companies } from '@shared/api/people/companies';
import { installation } from '@shared/api/people/installation';
import { session } from '@shared/api/people/session';
import { CNPJ, logHours } from '../../support/builders';
import { startTestServer } from '../../support/test-server';

async function freshServer(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.stop);
  return server;
}

test('the first administrator needs the one-time secret, which then stops working', async () => {
  const { nobody } = await freshServer({ setupSecret: 'segredo' });
  const body = {
    name: 'Ana',
    email: 'ana@example.com',
    password: 'senha-da-ana',
    company_name: 'Exemplo',
    secret: 'segredo',
  };
  expect(await nobody.call(installation.capabilities)).toMatchObject({
    needs_setup: true,
    example_accounts: [],
  });
  expect((await nobody.send(installation.setup, { body: { ...body, secret: 'palpite' } })).status).toBe(403);
  expect(
    await nobody.faults(installation.setup, { body: { ...body, email: 'ana', password: '123' } }),
  ).toEqual({
    email: 'E-mail inválido',
    password: 'Senha deve ter no mínimo 6 caracteres',
  });

  const attempts = await Promise.all([1, 2].map(() => nobody.send(installation.setup, { body })));
  expect(attempts.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  await nobody.call(session.login, { body });
  expect((await nobody.call(installation.capabilities)).needs_setup).toBe(false);
  expect((await nobody.call(companies.branding)).name).toBe('Exemplo');
});

test('OpenAPI describes every endpoint', async () => {
  const { paths } = await (await freshServer()).nobody.call(installation.openapi);
  expect(Object.values(paths).flatMap((calls) => Object.keys(calls))).toHaveLength(
    servedRoutes(false).length,
  );
  expect(paths['/clients'].post.requestBody.content['application/json'].schema.required).toEqual(['name']);
  expect(paths['/clients/{id}'].get.parameters).toMatchObject([{ name: 'id', in: 'path' }]);
});

test('with --spec-only no addition is served, read or honoured', async () => {
  const server = await freshServer({ specOnly: true });
  const admin = await server.signedIn('admin');
  expect((await admin.send(installation.capabilities)).status).toBe(404);

  await logHours(admin, '2026-03-10 09:00:00', '2026-03-10 10:00:00', { uuid: 'ignored' });
  const list = await admin.call(activities.list);
  expect(list).not.toHaveProperty('totals');
  expect(list.data[0]).not.toHaveProperty('uuid');

  const create = () =>
    admin.call(clients.create, { body: { name: 'Cliente', cnpj: CNPJ }, idempotencyKey: 'chave' });
  expect((await create()).id).not.toBe((await create()).id);
});
