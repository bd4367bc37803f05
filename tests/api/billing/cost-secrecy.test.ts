import { expect, test } from 'vitest';
import { servedRoutes } from '@server/app/routes';
import { hourlyCosts } from '@shared/api/billing/costs';
import { margins } from '@shared/api/billing/margins';
import { hourlyRates } from '@shared/api/billing/prices';
import { audit } from '@shared/api/platform/audit';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { ALL_PERMISSIONS, DEFAULT_ROLES } from '@shared/permissions';
import { billingOffice } from '../../support/billing';
import { crawl } from '../../support/crawl';
import { serverForFile } from '../../support/test-server';

/** In cents, as the API has them, or as a text or a spreadsheet would print them. One hour is worked. */
const SECRETS = {
  cost: /(?<![\w-])739[.,]?13(?![\w-])/,
  'former cost': /(?<![\w-])528[.,]?47(?![\w-])/,
  margin: /(?<![\w-])178[.,]?40(?![\w-])/,
  price: /(?<![\w-])917[.,]?53(?![\w-])/,
  budget: /(?<![\w-])86\.?420[.,]?97(?![\w-])/,
};

const server = await serverForFile();
const { admin, finance, hourlyClient } = await billingOffice(server);
const { client_id, project_id, worker, log, issue } = await hourlyClient();
await admin.call(projects.update, { params: { id: project_id }, body: { budget_amount: 8_642_097 } });
await finance.call(hourlyRates.create, {
  body: { starts_on: '2026-01-01', hourly_rate: 91_753, project_id },
});
const cost = await admin.call(hourlyCosts.create, {
  body: { user_id: worker.id, starts_on: '2026-01-01', hourly_cost: 52_847 },
});
await admin.call(hourlyCosts.update, { params: cost, body: { hourly_cost: 73_913 } });
await log('2026-11-03', 1);
await issue('2026-11');
await worker.call(activities.create, {
  body: { project_id, type_id: 1, description: 'Agora', timestamp_start: '2026-12-29 11:00:00' },
});

const READS = servedRoutes(false)
  .map(({ endpoint }) => endpoint)
  .filter(({ method, writes }) => (writes ?? method !== 'GET') === false);
const [first, last] = ['2026-11-01', '2026-11-30'];
const NOVEMBER = {
  from: '2026-11',
  to: '2026-11',
  month: '2026-11',
  start_date: first,
  end_date: last,
  all: 1,
  timestamp_start: first,
  timestamp_end: last,
  timestamp_finish: last,
};

async function secretsReaching(
  user,
  role_permissions: readonly string[],
  { own = null, endpoints = READS } = {},
) {
  const fetched = await crawl(
    server.url,
    { ...user, client_id: own, role_permissions },
    {
      endpoints,
      ids: [...new Set([cost.id, client_id, project_id, worker.id])],
      queries: [NOVEMBER, { search: 'Pessoa', perPage: 200 }],
      body: { group: 'user', ...NOVEMBER },
    },
  );
  return Object.entries(SECRETS).flatMap(([name, pattern]) =>
    fetched.some(({ text }) => pattern.test(text)) ? name : [],
  );
}

test('the same steps do find every secret for the administrator', { timeout: 60_000 }, async () => {
  const endpoints = READS.filter(({ path }) => /^(audit|projects$|billing\/margins$)/.test(path));
  expect(await secretsReaching(admin, ALL_PERMISSIONS, { endpoints })).toEqual(Object.keys(SECRETS));
});

test('no cost reaches someone who has every other permission', { timeout: 60_000 }, async () => {
  // A backup is the whole database, as its permission says.
  const permissions = ALL_PERMISSIONS.filter((name) => !/^(costs|backups)\./.test(name));
  const almostAdmin = await server.signedIn(permissions);
  expect(await secretsReaching(almostAdmin, permissions)).toEqual(['price', 'budget']);
  const found = async (user) => (await user.call(audit.list, { query: { search: '73913' } })).total;
  expect([await found(admin), await found(almostAdmin)]).toEqual([1, 0]);
  const query = { from: '2026-11', to: '2026-11' };
  expect(String(await almostAdmin.exported(margins.report, 'csv', { query }))).not.toMatch(/custo|margem/i);
});

test(
  "no cost, price or budget in money reaches a consultant or a client's user",
  { timeout: 60_000 },
  async () => {
    expect(await secretsReaching(worker, DEFAULT_ROLES.consultant.permissions)).toEqual([]);
    const visitor = await server.signedIn('client', { client_id });
    expect(await secretsReaching(visitor, DEFAULT_ROLES.client.permissions, { own: client_id })).toEqual([]);
  },
);
