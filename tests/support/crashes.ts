import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../server/example/kit/random';
import { ADMIN, runCli, startServer } from '../e2e/kit/standalone-server';

const WRITERS = 4;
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

/** Activities that cross midnight, created, stretched and deleted; and transfers, which are four rows each. */
async function keepWriting(
  call: Call,
  allowed: Allowed,
  random: ReturnType<typeof createRandom>,
  counts: { acknowledged: number },
) {
  async function write(key: string, value: number | null, send: () => Promise<{ id: number }>) {
    allowed.set(key, [...(allowed.get(key) ?? [null]), value]);
    const reply = await send();
    allowed.set(key, [value]);
    counts.acknowledged += 1;
    return reply;
  }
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

type Listed = Record<'id' | 'total' | 'time_total' | 'amount' | 'balance', number> &
  Record<'description' | 'kind' | 'status', string>;

async function everyRow(call: Call, list: string) {
  const rows: Listed[] = [];
  for (let page = 1, lastPage = 1; page <= lastPage; page++) {
    const reply = await call('GET', `${list}?perPage=2000&sort=id&page=${page}`);
    rows.push(...reply.data);
    lastPage = reply.lastPage;
  }
  return rows;
}

async function findFaults(call: Call, allowed: Allowed) {
  const activities = await everyRow(call, 'activities');
  const sides = await everyRow(call, 'transactions');
  const stored = new Map([
    ...activities.map(({ description, total }) => [description, total] as const),
    ...sides.map(({ description, amount }) => [description, amount] as const),
  ]);
  const moved = sides.reduce((sum, { kind, amount }) => sum + (kind === 'receivable' ? amount : 0), 0);
  const balances = (await everyRow(call, 'finance/accounts')).map(({ balance }) => balance);
  return [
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
    for (let round = 0; round < kills; round++) {
      const goal = counts.acknowledged + timing.between(5, 40);
      const progress = { writing: true };
      const writers = Promise.allSettled(
        Array.from({ length: WRITERS }, (_, writer) =>
          keepWriting(call, allowed, createRandom(round * WRITERS + writer + 1), counts),
        ),
      ).finally(() => (progress.writing = false));
      while (progress.writing && counts.acknowledged < goal) await sleep(timing.between(1, 5));
      await server.stop();
      // A writer ends only by losing its connection; a refusal is a fault of the server's.
      for (const end of await writers)
        if (end.status === 'rejected' && end.reason instanceof RangeError) throw end.reason;
      await server.restart();
    }
    const inDoubt = [...allowed.values()].filter((values) => values.length > 1).length;
    return { ...counts, inDoubt, faults: await findFaults(call, allowed) };
  } finally {
    await server.stop();
  }
}
