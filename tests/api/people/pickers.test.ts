import { expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { clients } from '@shared/api/catalog/clients';
import { users } from '@shared/api/people/users';
import { CNPJ, createClient } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const admin = await server.signedIn('admin', { name: 'Beatriz' });
const consultant = await server.signedIn('consultant');
await createClient(admin, { name: 'Padaria', cnpj: CNPJ });

test.for([
  [users.list, 'Beatriz', admin.email],
  [clients.list, 'Padaria', CNPJ],
] as const)('a picker searches only what it shows (%#)', async ([list, shown, hidden]) => {
  const found = async (user: typeof admin, search: string) =>
    (await user.call(list, { query: { search } })).total;
  expect([
    await found(admin, hidden),
    await found(consultant, hidden),
    await found(consultant, shown),
  ]).toEqual([1, 0, 1]);
});

test('a picker filters and sorts only by what it shows', async () => {
  for (const query of [{ role_id: 1 }, { sort: 'email:asc' }, { sort: 'role:asc' }]) {
    expect((await consultant.send(users.list, { query })).status).toBe(403);
    expect((await admin.send(users.list, { query })).status).toBe(200);
  }
  const query = { client: 'null', active: 1, sort: 'name:asc' } as const;
  expect((await consultant.call(users.list, { query })).total).toBe(2);
});

test('every picker opens for someone with no permission', async () => {
  const visitor = await server.signedIn([]);
  for (const { endpoint } of servedRoutes(false))
    if (endpoint.picker) await visitor.call(endpoint, { query: { search: 'a' } });
});
