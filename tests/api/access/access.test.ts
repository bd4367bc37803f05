import { expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import type { Endpoint } from '@shared/api/core/endpoint';
import { createClient } from '../../support/builders';
import { serverForFile } from '../../support/test-server';
import { SIGNED_IN, type Expectation } from './expectation';

const expectations: Expectation = Object.assign(
  {},
  ...Object.values(import.meta.glob('./*.access.ts', { eager: true, import: 'allowed' })),
);

const server = await serverForFile();
const client = await createClient(await server.signedIn('admin'));
const callers = { nobody: server.nobody };
for (const role of SIGNED_IN)
  callers[role] = await server.signedIn(role, role === 'client' ? { client_id: client.id } : {});
const adminOfAClient = await server.signedIn('admin', { client_id: client.id });

const nameOf = ({ method, path }: Endpoint) => `${method} ${path}`;
// Signing out goes last, since it ends the sessions that the other calls use.
const endpoints = servedRoutes(false)
  .map(({ endpoint }) => endpoint)
  .toSorted((a, b) => Number(a.path === 'auth/logout') - Number(b.path === 'auth/logout'));

// No record has this id and no body is sent, so an allowed call gets a 400 or a 404 and changes nothing.
async function outcome(caller: typeof server.nobody, { method, path }: Endpoint) {
  const { status } = await caller.raw({ method, path: path.replaceAll(/:\w+/g, '999999') });
  return status === 401 || status === 403 || status === 500 ? status : 'allowed';
}

test('every endpoint has an expectation, and every expectation an endpoint', () => {
  expect(Object.keys(expectations).toSorted()).toEqual(endpoints.map(nameOf).toSorted());
});

test.for(endpoints.map((endpoint) => [nameOf(endpoint), endpoint] as const))(
  '%s',
  async ([name, endpoint]) => {
    const allowed: string[] = expectations[name] ?? [];
    for (const [role, caller] of Object.entries(callers)) {
      const refusal = role === 'nobody' ? 401 : 403;
      expect(await outcome(caller, endpoint), role).toBe(allowed.includes(role) ? 'allowed' : refusal);
    }
    if (!endpoint.openToClients && endpoint.access !== 'public') {
      expect(await outcome(adminOfAClient, endpoint), 'an administrator linked to a client').toBe(403);
    }
  },
);
