import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../server/example/kit/random';
import { ADMIN, runCli, startServer } from '../e2e/kit/standalone-server';

const WRITERS = 4;
const BILLED_MONTH = '2024-02';
const CENTS_A_MINUTE = 100;
const HOUR = 3600;
const FIRST_DAY = Date.UTC(2026, 2, 2, 12) / 1000;

const iso = (instant: number) => new Date(instant * 1000).toISOString();

async function signIn(url: string) {
  const call = async (method: string, route: string, body?: object, headers = {}) => {
    const response = await fetch(`${url}/v1/${route}`, {
      method,
      body: body && JSON.stringify(body),
      headers,
    });
    const reply = await response.json();
    if (!response.ok) throw new RangeError(`${response.status} from ${route}: ${JSON.stringify(reply)}`);
    return reply;
  };
  const { token } = await call('POST', 'auth/login', ADMIN);
  return (method: string, route: string, body?: object) =>
    call(method, route, body, { authorization: `Bearer ${token}` });
}

type Call = Awaited<ReturnType<typeof signIn>>;

/** What each record may hold: one value once its write was acknowledged, two while that is in doubt. Null is absent. */
type Allowed = Map<string, (number | null)[]>;

type Random = ReturnType<typeof createRandom>;

const writesNotedIn =
  (allowed: Allowed, counts: { acknowledged: number }) =>
  async (key: string, value: number | null, send: () => Promise<{ id: number }>) => {
    allowed.set(key, [...(allowed.get(key) ?? [null]), value]);
    const reply = await send();
    allowed.set(key, [value]);
    counts.acknowledged += 1;
    return reply;
  };

type Write = ReturnType<typeof writesNotedIn>;

/** Activities that cross midnight, created, stretched and deleted; and transfers, which are four rows each. */
async function keepWriting(call: Call, write: Write, random: Random) {
  for (;;) {
    const [description, start] = [randomUUID(), FIRST_DAY + random.between(0, 2000 * 24) * HOUR];
    const span = (seconds: number) => ({ timestamp_start: iso(start), timestamp_end: iso(start + seconds) });
    const [first, second, amount] = [
      random.between(1, 40 * HOUR),
      random.between(1, 40 * HOUR),
      random.between(1, 9999),
    ];
    const { id } = await write(description, first, () =>
      call('POST', 'activities', { project_id: 1, type_id: 1, description, ...span(first) }),
    );
    if (random.chance(0.5))
      await write(description, second, () => call('PUT', `activities/${id}`, span(second)));
    if (random.chance(0.6)) await write(description, null, () => call('DELETE', `activities/${id}`));
    const transfer = {
      from_account_id: 1,
      to_account_id: 2,
      amount,
      date: '2020-01-01',
      description: randomUUID(),
    };
    await write(transfer.description, amount, () => call('POST', 'transactions/transfers', transfer));
  }
}

async function setUpBilling(call: Call) {
  await call('PUT', 'billing/settings', { starts_on: BILLED_MONTH, account_id: 1 });
  const { id: client_id } = await call('POST', 'clients', { name: 'Cliente Faturado', kind: 'foreign' });
  const { id: project_id } = await call('POST', 'projects', { name: 'Por hora', status_id: 1, client_id });
  const rate = { client_id, hourly_rate: CENTS_A_MINUTE * 60, starts_on: `${BILLED_MONTH}-01` };
  await call('POST', 'billing/rates', rate);
  return { client_id, project_id, minutesTried: 0 };
}

type Billed = Awaited<ReturnType<typeof setUpBilling>>;

const draftOf = (call: Call, { client_id }: Billed) =>
  call('GET', `billing/drafts/${client_id}?month=${BILLED_MONTH}`);

/** A minute is logged and invoiced, and sometimes the invoice is cancelled. An invoice holds 1 while it is live, and then 0. */
async function keepBilling(call: Call, write: Write, random: Random, billed: Billed) {
  const { client_id, project_id } = billed;
  for (;;) {
    const [description, notes] = [randomUUID(), randomUUID()];
    const start = Date.parse(`${BILLED_MONTH}-05T12:00:00Z`) / 1000 + 60 * billed.minutesTried++;
    const times = { timestamp_start: iso(start), timestamp_end: iso(start + 60) };
    await write(description, 60, () =>
      call('POST', 'activities', { project_id, type_id: 1, description, ...times }),
    );
    const { fingerprint } = await draftOf(call, billed);
    const { id } = await write(notes, 1, () =>
      call('POST', 'invoices', { client_id, month: BILLED_MONTH, fingerprint, notes }),
    );
    if (random.chance(0.4))
      await write(notes, 0, () => call('POST', `invoices/${id}/cancel`, { reason: 'Teste' }));
  }
}

type Listed = Record<
  'id' | 'total' | 'time_total' | 'amount' | 'balance' | 'project_id' | 'number' | 'net' | 'transaction_id',
  number
> &
  Record<'description' | 'kind' | 'status' | 'notes' | 'origin', string>;

async function everyRow(call: Call, list: string) {
  const rows: Listed[] = [];
  for (let page = 1, lastPage = 1; page <= lastPage; page++) {
    const reply = await call('GET', `${list}?perPage=2000&sort=id&page=${page}`);
    rows.push(...reply.data);
    lastPage = reply.lastPage;
  }
  return rows;
}

function billingFaults(minutes: number, unbilled: number, invoices: Listed[], receivables: Listed[]) {
  const live = invoices.filter(({ status }) => status !== 'cancelled');
  const charged = live.reduce((sum, { net }) => sum + net, unbilled);
  const holds = {
    "the invoices' numbers have a gap": invoices.every(({ number }, index) => number === index + 1),
    'a minute is not billed exactly once': charged === minutes * CENTS_A_MINUTE,
    'the receivables are not those of the live invoices':
      live.map(({ transaction_id, net }) => [transaction_id, net]).join() ===
      receivables.map(({ id, amount }) => [id, amount]).join(),
  };
  return Object.keys(holds).filter((fault) => !holds[fault]);
}

async function findFaults(call: Call, allowed: Allowed, billed: Billed) {
  const activities = await everyRow(call, 'activities');
  const invoices = await everyRow(call, 'invoices');
  const { sides = [], receivables = [] } = Object.groupBy(
    await everyRow(call, 'transactions'),
    ({ origin }) => (origin === 'transfer' ? 'sides' : 'receivables'),
  );
  const minutes = activities.filter(({ project_id }) => project_id === billed.project_id).length;
  const stored = new Map([
    ...invoices.map(({ notes, status }) => [notes, Number(status !== 'cancelled')] as const),
    ...activities.map(({ description, total }) => [description, total] as const),
    ...sides.map(({ description, amount }) => [description, amount] as const),
  ]);
  const moved = sides.reduce((sum, { kind, amount }) => sum + (kind === 'receivable' ? amount : 0), 0);
  const balances = (await everyRow(call, 'finance/accounts')).map(({ balance }) => balance);
  return [
    ...billingFaults(minutes, (await draftOf(call, billed)).net, invoices, receivables),
    ...[...allowed]
      .filter(([key, values]) => !values.includes(stored.get(key) ?? null))
      .map(([key]) => `${key} is not as acknowledged`),
    ...activities
      .filter(({ total, time_total }) => total !== time_total)
      .map(({ id }) => `the slices of activity ${id} do not add up`),
    ...[...Map.groupBy(sides, ({ description }) => description)]
      .filter(([, pair]) => pair.length !== 2 || pair.some(({ status }) => status !== 'paid'))
      .map(([key]) => `transfer ${key} is half done`),
    ...(balances[0] + moved === 0 && balances[1] === moved
      ? []
      : [`the balances are ${balances.join(' and ')}, not ±${moved}`]),
  ];
}

/** Kills the built server with SIGKILL, again and again, while several clients write. */
export async function crashUnderLoad(storage: { dataDir: string; databaseUrl?: string }, kills: number) {
  const flags = storage.databaseUrl ? ['--database-url', storage.databaseUrl] : [];
  await runCli(['create-admin', '--email', ADMIN.email, '--data', storage.dataDir, ...flags]);
  const server = await startServer(storage.dataDir, flags);
  try {
    const call = await signIn(server.url);
    for (const name of ['Origem', 'Destino'])
      await call('POST', 'finance/accounts', { name, type_id: 1, company_id: 1 });
    const [allowed, counts, timing] = [new Map(), { acknowledged: 0 }, createRandom(9)];
    const [write, billed] = [writesNotedIn(allowed, counts), await setUpBilling(call)];
    for (let round = 0; round < kills; round++) {
      const goal = counts.acknowledged + timing.between(5, 40);
      const progress = { writing: true };
      const writers = Promise.allSettled([
        ...Array.from({ length: WRITERS }, (_, writer) =>
          keepWriting(call, write, createRandom(round * WRITERS + writer + 1)),
        ),
        keepBilling(call, write, createRandom(round + 1), billed),
      ]).finally(() => (progress.writing = false));
      // The first round lasts until one invoice is out.
      while (progress.writing && (counts.acknowledged < goal || billed.minutesTried < 2))
        await sleep(timing.between(1, 5));
      await server.stop();
      // A writer ends only by losing its connection; a refusal is a fault of the server's.
      for (const end of await writers)
        if (end.status === 'rejected' && end.reason instanceof RangeError) throw end.reason;
      await server.restart();
    }
    const inDoubt = [...allowed.values()].filter((values) => values.length > 1).length;
    return { ...counts, inDoubt, faults: await findFaults(call, allowed, billed) };
  } finally {
    await server.stop();
  }
}
