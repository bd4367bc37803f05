import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'playwright/test';
import { isWrite, type Endpoint } from '@shared/api/core/endpoint';
import { buildRequest } from '@shared/api/core/request';
import { togglHistory } from '../support/toggl';
import { completed, entriesOf, loadEndpoints, nameOf, widestInputs } from './support/endpoint-table';
import { peakMegabytes } from './support/processes';
import { DATABASES, SCALE, startScaledServer, type ScaledServer } from './support/scaled-server';
import { request } from './support/timing';

const only = new RegExp(process.env.EXPEDIENTE_BENCH_ROWS ?? '');
const AIM_MS = { read: 100, write: 250 };
const PROBE_PAUSE_MS = 10;
/** A read is then abandoned: five years as XLSX would take minutes, and show nothing new. */
const PATIENCE_MS = 4000;
/** They would sign the two people out, or change their password. `heavyWork` has the rest. */
const NOT_REPLAYED = /^(auth|me|work-policies|backups|imports|month-closings)\b/;

type Work = () => Promise<unknown>;

/** A colleague who keeps reading a page and editing an activity. Gives their longest waits during some work. */
async function colleagueOn(server: ScaledServer) {
  const call = await server.signIn('pessoa5@example.com');
  const times = { timestamp_start: '2027-01-04 09:00:00', timestamp_end: '2027-01-04 10:00:00' };
  const { id } = await call('activities', { project_id: 1, type_id: 1, description: 'Medição', ...times });
  let edits = 0;
  const probes = [
    () => call('activities?timestamp_start=2027-01-01&timestamp_end=2027-01-31'),
    () => call(`activities/${id}`, { description: `Medição ${++edits}` }, 'PUT'),
  ];
  return async (work: Work) => {
    const progress = { done: false, began: performance.now() };
    const outcome = work().finally(() => (progress.done = true));
    const waits = probes.map(async (probe) => {
      let longest = 0;
      do {
        const began = performance.now();
        await probe();
        longest = Math.max(longest, performance.now() - began);
        await sleep(PROBE_PAUSE_MS);
      } while (!progress.done);
      return longest;
    });
    const [result, read, write] = await Promise.all([outcome, ...waits]);
    return { result, read, write, ms: performance.now() - progress.began };
  };
}

/** Gives how it ended, and leaves the reply unparsed so that the colleague's clock is not held up here. */
function attempt({ url, token }: ScaledServer, endpoint: Endpoint, input: object): Promise<string> {
  const params = Object.fromEntries([...endpoint.path.matchAll(/:(\w+)/g)].map(([, name]) => [name, 2]));
  const { method, path, body } = buildRequest(endpoint, { params, ...input } as never);
  const signal = isWrite(endpoint) ? undefined : AbortSignal.timeout(PATIENCE_MS);
  return request(`${url}/v1/${path}`, { token, method, body: body as object, signal }).then(
    () => 'answered',
    (error: Error) => (signal?.aborted ? 'abandoned' : error.message.slice(0, 3)),
  );
}

function readsOf(server: ScaledServer, endpoint: Endpoint): [string, Work][] {
  const part = endpoint.body ? 'body' : 'query';
  const widest = (more: object, format?: string) => async () => {
    let outcome = '400';
    for (const input of widestInputs(endpoint[part])) {
      const sent = { query: {}, [part]: { ...input, ...more } };
      if (outcome === '400')
        outcome = await attempt(server, endpoint, { ...sent, query: { ...sent.query, export: format } });
    }
    return outcome;
  };
  const name = nameOf(endpoint);
  const cases: [string, Work][] = [[name, widest({})]];
  if ('search' in entriesOf(endpoint[part])) cases.push([`${name}, searching`, widest({ search: 'de' })]);
  for (const format of endpoint.exports ?? []) cases.push([`${name}, as ${format}`, widest({}, format)]);
  return cases;
}

/** Sends a record back as it was read, to be changed or copied. */
function replay(server: ScaledServer, endpoint: Endpoint): [string, Work] {
  const route = endpoint.path.replaceAll(/:\w+/g, '2');
  const work = async () => {
    const record = await server.call(endpoint.method === 'POST' ? `${route}/2` : route).catch(() => ({}));
    const body = endpoint.body && completed(endpoint.body, record);
    return attempt(server, endpoint, { query: completed(endpoint.query, {}), body });
  };
  return [nameOf(endpoint), work];
}

function heavyWork({ call, url, token }: ScaledServer): [string, Work][] {
  const settings = { create_people: true, create_clients: true, create_projects: true };
  const file = new FormData();
  file.append('kind', 'hours');
  file.append('files[]', new Blob([togglHistory(25_000)]), 'horas.csv');
  let id = 0;
  return Object.entries({
    'a yearly holiday': () => call('holidays', { name: 'Festa', day: '2022-03-15', yearly: 1 }),
    'the work policy of all five years': () => call('work-policies/1', { daily_seconds: 27_000 }, 'PUT'),
    "a contract's term": () => call('contracts/3', { finish_date: '2030-12-31' }, 'PUT'),
    "a contract's prices": () =>
      call('contracts/4/prices', { starts_on: '2022-01-01', fee: 1, overage_rate: 1, step_minutes: 30 }),
    'moving a project': () => call('projects/3', { client_id: 7 }, 'PUT'),
    'closing a quarter for everyone': () =>
      call('month-closings/close', { month: '2022-03', include_earlier: 1 }),
    'issuing an invoice': async () => {
      const { fingerprint } = await call('billing/drafts/5?month=2026-06');
      return call('invoices', { client_id: 5, month: '2026-06', fingerprint });
    },
    'a backup': () => call('backups', {}),
    'reading 25,000 rows to import': async () => {
      const headers = { authorization: `Bearer ${token}` };
      ({ id } = await (await fetch(`${url}/v1/imports`, { method: 'POST', headers, body: file })).json());
      await call(`imports/${id}/preview`, settings);
    },
    'importing them': async () => {
      let { status } = await call(`imports/${id}/confirm`, settings);
      for (; /queued|running/.test(status); await sleep(100)) ({ status } = await call(`imports/${id}`));
      expect(status).toBe('done');
    },
    'undoing that import': () => call(`imports/${id}/undo`, {}),
  });
}

async function measure(server: ScaledServer) {
  const during = await colleagueOn(server);
  // The first read starts the threads.
  await during(() => sleep(1000));
  const endpoints = await loadEndpoints();
  const writes = endpoints.filter((each) => isWrite(each) && !each.upload && !NOT_REPLAYED.test(each.path));
  const { removals = [], others = [] } = Object.groupBy(writes, ({ method }) =>
    method === 'DELETE' ? 'removals' : 'others',
  );
  const cases: [string, Work][] = [
    ['the first run of every job', () => sleep(6000)],
    ...endpoints.filter((each) => !isWrite(each)).flatMap((each) => readsOf(server, each)),
    ...others.map((each) => replay(server, each)),
    ...heavyWork(server),
    ...removals.map((each) => replay(server, each)),
  ];

  const rows = [];
  for (const [name, work] of cases.filter(([each]) => only.test(each))) {
    const { result, ...figures } = await during(work);
    const row = { name, outcome: typeof result === 'string' ? result : 'answered', ...figures };
    rows.push(row);
    const misses = row.read >= AIM_MS.read || row.write >= AIM_MS.write;
    if (!misses && row.ms < 500) continue;
    const cells = [row.ms, row.read, row.write].map((ms) => ms.toFixed(0).padStart(8)).join('');
    console.log(`${misses ? '!' : ' '} ${name.padEnd(58)}${cells}  ${row.outcome}`);
  }
  for (const [outcome, some] of Map.groupBy(rows, (row) => row.outcome)) {
    const names = /^4(?!04)/.test(outcome) ? `: ${some.map(({ name }) => name).join('; ')}` : '';
    console.log(`${some.length} ${outcome}${names}`);
  }
  console.log(`Peak memory: ${peakMegabytes(server.pid).toFixed(0)} MB`);
  return rows;
}

for (const database of DATABASES) {
  test(`nobody waits for anybody else, on ${database}`, async () => {
    test.setTimeout(3_600_000);
    const server = await startScaledServer(database, SCALE, { onCopy: true });
    console.log(`${'Those over 500 ms, or that miss an aim (!)'.padEnd(60)}    took    read   write`);
    const rows = await measure(server).finally(() => server.stop());
    const late = rows.filter(({ read, write }) => read >= AIM_MS.read || write >= AIM_MS.write);
    expect.soft(late.length, 'those that miss an aim').toBe(0);
    expect(rows.filter(({ outcome }) => outcome.startsWith('5'))).toEqual([]);
  });
}
