import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildRequest } from '@shared/api/core/request';
import { backlog } from '@shared/api/work/backlog';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { holidays } from '@shared/api/work/holidays';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { workPolicies } from '@shared/api/work/work-policies';
import { invoices } from '@shared/api/billing/invoices';
import { splitAtMidnight } from '@shared/domain/time';
import { apiClient, type ApiClient } from '../../support/api-client';
import { billingOffice } from '../../support/billing';
import { logHours } from '../../support/builders';
import { H } from '../../support/hours-office';
import { CREATE_MISSING, importFile } from '../../support/imports';
import { serveUntil } from '../../support/serve';
import { createContract } from '../../support/support-desk';
import { serverForFile, type TestServer } from '../../support/test-server';
import { togglHistory } from '../../support/toggl';

// Each of 25 people works eight hours a day from 20 to 31 December 2025, which is more than one write recomputes.
const ROWS = 2400;
const DECEMBER = { timestamp_start: '2025-12-01', timestamp_end: '2025-12-31' };
/** The 22nd to the 24th, the 26th, and the 29th to the 31st. */
const BUSINESS_DAYS = 7;

const server = await serverForFile();
const { admin, finance, hourlyClient } = await billingOffice(server);
await importFile(admin, 'hours', togglHistory(ROWS), CREATE_MISSING);
const { db } = await server.app.read();

const dailyHours = (hours: number) => ({ params: { id: 1 }, body: { daily_seconds: hours * H } });
const impatiently = (api: ApiClient, endpoint, input) =>
  api.raw(buildRequest(endpoint, input), { prefer: 'wait=0' });
const pending = async () => (await admin.call(backlog.show)).pending;

async function expectOvertimeOf(hours: number) {
  const { totals } = await admin.call(activities.list, { query: DECEMBER });
  expect(totals.time_over + totals.time_extra).toBe(ROWS * H - 25 * BUSINESS_DAYS * hours * H);
}

async function slicesOf({ app }: TestServer) {
  const slices = (await app.read()).db.selectFrom('activity_slices');
  return slices.selectAll().orderBy('activity_id').orderBy('day').execute();
}

/** Keeps the job from its next batch, until the function that it returns is called. */
function holdBacklog() {
  const { promise: released, resolve } = Promise.withResolvers<void>();
  const { write } = server.app;
  const spy = vi.spyOn(server.app, 'write').mockImplementation(async (work, actor) => {
    if (work.name === 'runBatch') await released;
    return write(work, actor);
  });
  const release = () => {
    spy.mockRestore();
    resolve();
  };
  onTestFinished(release);
  return release;
}

const untilPending = () => expect.poll(pending, { timeout: 50_000 }).not.toBeNull();

test('a program that changes the policy gets its answer only when every figure is right', async () => {
  const release = holdBacklog();
  const answered = vi.fn();
  const changing = admin.call(workPolicies.update, dailyHours(6)).then(answered);
  await untilPending();
  expect(await pending()).toMatchObject({ kind: 'recomputing' });
  await logHours(admin, '2026-03-02 09:00:00', '2026-03-02 10:00:00');
  expect(answered).not.toHaveBeenCalled();
  release();
  await changing;
  expect(await pending()).toBeNull();
  await expectOvertimeOf(6);
});

test('closing, issuing and exporting hours are refused while it is pending, or wait for it', async () => {
  const client = await hourlyClient();
  await client.type('2026-11', 50_000);
  const issuing = { body: await client.request('2026-11') };
  const release = holdBacklog();
  expect((await impatiently(admin, workPolicies.update, dailyHours(7))).status).toBe(200);
  for (const [api, endpoint, input] of [
    [finance, invoices.create, issuing],
    [admin, monthClosings.close, { body: { month: '2026-11', user_ids: [client.worker.id] } }],
    [client.worker, monthClosings.submit, { body: { month: '2026-11' } }],
    [admin, activities.list, { query: { ...DECEMBER, export: 'csv' } }],
  ] as const) {
    expect(await impatiently(api, endpoint, input), endpoint.path).toMatchObject({
      status: 409,
      body: { code: 'WORK_PENDING' },
    });
  }
  const waiting = finance.call(invoices.create, issuing);
  expect((await finance.call(invoices.list)).total).toBe(0);
  release();
  const invoice = await waiting;
  expect(await pending()).toBeNull();
  await expectOvertimeOf(7);
  await finance.call(invoices.cancel, { params: invoice, body: { reason: 'Teste' } });
});

test('a recomputation resumed after a kill gives the same slices as one that ran through', async () => {
  await admin.call(workPolicies.update, dailyHours(5));
  const expected = await slicesOf(server);
  await admin.call(workPolicies.update, dailyHours(8));

  const release = holdBacklog();
  const { child, url } = await serveUntil(server, 'delete from "backlog"');
  const changing = apiClient(url, admin.token).call(workPolicies.update, dailyHours(5));
  const [, answer] = await Promise.allSettled([once(child, 'exit'), changing]);
  expect(answer.status).toBe('rejected');
  expect(await pending()).not.toBeNull();
  release();
  await admin.exported(activities.list, 'csv', { query: DECEMBER });
  expect(await slicesOf(server)).toEqual(expected);
});

test('a yearly holiday and another time zone reach everyone', async () => {
  await admin.call(workPolicies.update, dailyHours(8));
  const holiday = await admin.call(holidays.create, {
    body: { name: 'Festa', day: '2020-12-23', yearly: 1 },
  });
  const { totals } = await admin.call(activities.list, { query: DECEMBER });
  expect(totals.time_over + totals.time_extra).toBe(ROWS * H - 25 * (BUSINESS_DAYS - 1) * 8 * H);
  await admin.call(holidays.remove, { params: holiday });

  const before = await slicesOf(server);
  const stored = await db.selectFrom('activities').selectAll().orderBy('id').execute();
  for (const time_zone of ['Pacific/Pago_Pago', 'Pacific/Kiritimati', 'Asia/Kolkata']) {
    await admin.call(workPolicies.setTimeZone, { body: { time_zone } });
    expect(
      (await slicesOf(server)).map(({ activity_id, day, seconds }) => [activity_id, day, seconds]),
    ).toEqual(
      stored.flatMap(({ id, started_at, ended_at }) =>
        splitAtMidnight({ start: started_at, end: ended_at }, time_zone).map(({ day, start, end }) => [
          id,
          day,
          end - start,
        ]),
      ),
    );
  }
  await admin.call(workPolicies.setTimeZone, { body: { time_zone: 'America/Sao_Paulo' } });
  expect(await slicesOf(server)).toEqual(before);
});

test("a contract's reply counts the hours that were charged to it in batches", async () => {
  // Years before the others', so that charging takes a step for each year between.
  const [project] = (await admin.call(projects.list, { query: { search: 'Projeto Exemplo 59' } })).data;
  await logHours(admin, '1971-03-02 09:00:00', '1971-03-02 10:00:00', { project_id: project.id });
  const term = { start_date: '1971-01-01', finish_date: '1971-12-31', period: 'C' };
  const contract = await createContract(admin, project.client.id, term);
  await admin.call(projects.update, { params: project, body: { contract_id: contract.id } });
  const release = holdBacklog();
  const extending = impatiently(admin, contracts.update, {
    params: contract,
    body: { finish_date: '2026-12-31' },
  });
  await untilPending();
  release();
  expect((await extending).body).toEqual(await admin.call(contracts.show, { params: contract }));
  const charged = (await slicesOf(server)).filter(({ contract_id }) => contract_id === contract.id);
  expect(charged).toHaveLength(1 + ROWS / 60);
});

test('a closing goes in batches, after a change of rules, and names whoever could no longer be closed', async () => {
  const late = await server.signedIn('consultant');
  const people = await db.selectFrom('users').select('id').where('email', 'like', 'exemplo%').execute();
  const user_ids = [...people.map(({ id }) => id), late.id];
  const release = holdBacklog();
  const closing = admin.call(monthClosings.close, { body: { month: '2025-12', user_ids } });
  await untilPending();
  expect(await pending()).toMatchObject({ kind: 'closing' });
  const closedSoFar = await db.selectFrom('closed_months').select('user_id').execute();
  await logHours(late, '2025-11-03 09:00:00', '2025-11-03 10:00:00');
  await impatiently(admin, workPolicies.update, dailyHours(6));
  release();

  const { closed, refused } = await closing;
  expect(closed).toHaveLength(25);
  expect(refused).toMatchObject([{ user: { id: late.id }, message: expect.stringContaining('11/2025') }]);
  const { totals } = await admin.call(activities.list, { query: DECEMBER });
  const expectedHours = BUSINESS_DAYS * (closedSoFar.length * 8 + (25 - closedSoFar.length) * 6);
  expect(totals.time_over + totals.time_extra).toBe((ROWS - expectedHours) * H);
  const events = await db.selectFrom('closing_events').select('author_id').distinct().execute();
  expect(events).toEqual([{ author_id: admin.id }]);
});
