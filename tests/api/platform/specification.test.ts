import { describe, expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import type { Method } from '@shared/api/core/endpoint';
import { SPECIFIED_CALLS } from '../../support/specification';
import { serverForFile } from '../../support/test-server';

const NO_RECORD = '999999';

describe.each([
  ['a full server', false],
  ['--spec-only', true],
])('%s', async (_name, specOnly) => {
  const server = await serverForFile({ specOnly });

  // Over HTTP alone, `projects/:id` would pass for a missing `projects/status`.
  test('has a route for every call of the specification', () => {
    const served = servedRoutes(specOnly).map(
      ({ endpoint }) => `${endpoint.method} ${endpoint.path.replaceAll(/:\w+/g, ':id')}`,
    );
    expect(SPECIFIED_CALLS.filter((call) => !served.includes(call))).toEqual([]);
  });

  test('answers every one, if only to say that a field, the record or a setting is missing', async () => {
    let admin = await server.signedIn('admin');
    for (const call of SPECIFIED_CALLS) {
      const [method, path] = call.replaceAll(':id', NO_RECORD).split(' ') as [Method, string];
      const { status, body } = await admin.raw({ method, path, body: method === 'GET' ? undefined : {} });
      const expected = call.includes(':id') ? [400, 404] : [200, 201, 400, 409];
      expect.soft(expected, `${call}: ${JSON.stringify(body)}`).toContain(status);
      expect.soft(JSON.stringify(body), call).not.toContain('Este servidor não tem essa função');
      if (path === 'auth/logout') admin = await server.signedIn('admin');
    }
  });
});
