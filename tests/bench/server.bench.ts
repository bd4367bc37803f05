import { expect, test } from 'playwright/test';
import { peakMegabytes } from './support/processes';
import { DATABASES, SCALE, startScaledServer, type ScaledServer } from './support/scaled-server';
import { measureInTurn, requestsPerSecond, sample, summarise } from './support/timing';

const SCALES = [SCALE / 10, SCALE];
const JUNE = 'timestamp_start=2026-06-01&timestamp_end=2026-06-30';
const YEAR = { timestamp_start: '2026-01-01', timestamp_end: '2026-12-31' };
const MONTH_PAGE = `activities?${JUNE}`;
/** In one activity only. */
const RARE_WORD = 'ornitorrinco';

type Row = (server: ScaledServer) => Promise<unknown>;

/** A reply with nothing in it would be quick for the wrong reason. */
const page =
  (route: string): Row =>
  async ({ call }) => {
    if ((await call(route)).data.length === 0) throw new Error(`Nothing came from ${route}`);
  };

const created = new Map<ScaledServer, number>();

/** Each on a day of its own, after the five years, and on a project with a contract. */
function createActivity(server: ScaledServer) {
  const earlier = created.get(server);
  created.set(server, earlier + 1);
  const day = new Date(Date.UTC(2027, 0, 4 + earlier)).toISOString().slice(0, 10);
  const times = { timestamp_start: `${day} 09:00:00`, timestamp_end: `${day} 10:30:00` };
  return server.call('activities', { project_id: 2, type_id: 1, description: 'Medição', ...times });
}

async function plantRareWord({ call }: ScaledServer) {
  if ((await call(`activities?search=${RARE_WORD}`)).total > 0) return;
  const times = { timestamp_start: '2026-12-31 22:00:00', timestamp_end: '2026-12-31 22:30:00' };
  await call('activities', { project_id: 2, type_id: 1, description: `Projeto ${RARE_WORD}`, ...times });
}

/** The calls that an administrator's dashboard makes as it opens, all at once. */
const dashboard: Row = ({ call }) =>
  Promise.all([
    call('activities/per-user?timestamp_start=2026-06-15&timestamp_finish=2026-06-15&user_ids=1'),
    call('activities/per-user?timestamp_start=2026-06-15&timestamp_finish=2026-06-21&user_ids=1'),
    call(`activities/bank?${JUNE}&user_id=1`),
    call('activities/days?from=2026-06-01&to=2026-06-30'),
    call('activities/report', {
      group: 'client',
      user_id: 1,
      timestamp_start: '2026-06-01',
      timestamp_end: '2026-06-30',
    }),
    call('month-closings?month=2026-06'),
  ]);

const ROWS: Record<string, Row> = {
  "a month's activities": page(MONTH_PAGE),
  'open tickets': page('tickets?status_id=-1'),
  'queue by deadline, counts': (server) =>
    Promise.all([page('tickets?status_id=-1&sort=due:asc')(server), server.call('ticket-queue')]),
  'a year of deadlines met': page('sla-report?start_date=2026-01-01&end_date=2026-12-31&group=month'),
  'ticket search': page('tickets?search=impressora'),
  'activities, common word': page('activities?search=diagnostico'),
  "activities, a client's name": page('activities?search=cliente+123'),
  'activities, rare word': page(`activities?search=${RARE_WORD}`),
  "a month's, common word": page(`${MONTH_PAGE}&search=diagnostico`),
  'create an activity': createActivity,
  'export a month as CSV': ({ exported }) => exported(`${MONTH_PAGE}&export=csv`),
  'a year by project': ({ call }) => call('activities/report', { group: 'project', ...YEAR }),
  'hours bank': page(`activities/bank?${JUNE}`),
  'contract list': page('contracts'),
  "a month's drafts": page('billing/drafts?month=2026-06'),
  "a month's margins": page('billing/margins?group=project&from=2026-06&to=2026-06'),
  dashboard,
  board: page('opportunity/board'),
  'global search': page('search?search=impressora'),
  'global search, common word': page('search?search=diagnostico'),
  'global search, rare word': page(`search?search=${RARE_WORD}`),
  'own expenses': page('expenses?user_id=2'),
  "a month's transactions": page('transactions?start_date=2026-06-01&end_date=2026-06-30'),
  ...Object.fromEntries(
    [
      'projects',
      'clients',
      'contacts',
      'users',
      'expenses',
      'leads',
      'opportunities',
      'sales',
      'service/orders',
      'transactions',
    ].map((list) => [`list of ${list}`, page(list)]),
  ),
};

/** While a year is exported, another client keeps asking for a page. */
async function exportYear(server: ScaledServer) {
  const progress = { done: false, began: performance.now() };
  const exporting = server
    .exported(`activities?${new URLSearchParams(YEAR).toString()}&export=xlsx`)
    .finally(() => (progress.done = true));
  const others = await sample(
    () => server.call(MONTH_PAGE),
    () => !progress.done,
  );
  await exporting;
  const seconds = (performance.now() - progress.began) / 1000;
  return { seconds, megabytes: peakMegabytes(server.pid), ...summarise(others) };
}

const only = new RegExp(process.env.EXPEDIENTE_BENCH_ROWS ?? '');
const report = (name: string, figures: string) => console.log(`  ${name.padEnd(28)}${figures}`);
const ms = (value: number) => `${value.toFixed(1)} ms`;

async function measureAll(servers: ScaledServer[]) {
  const large = servers.at(-1)!;
  if (only.test('a year as XLSX')) {
    const { seconds, megabytes, p95 } = await exportYear(large);
    report(
      'a year as XLSX',
      `${seconds.toFixed(1)} s, peak ${megabytes.toFixed(0)} MB, others' p95 ${ms(p95)}`,
    );
    expect.soft(megabytes).toBeLessThan(300);
  }
  report('median (p95), in ms', `${SCALES.map((scale) => `scale ${scale}`.padStart(18)).join('')}   times`);
  for (const [name, row] of Object.entries(ROWS).filter(([each]) => only.test(each))) {
    const figures = await measureInTurn(servers.map((server) => () => row(server)));
    const cells = figures.map(({ median, p95 }) => `${median.toFixed(1)} (${p95.toFixed(1)})`.padStart(18));
    report(name, cells.join('') + (figures[1].median / figures[0].median).toFixed(1).padStart(8));
  }
  if (only.test('20 clients')) {
    const rate = await requestsPerSecond(() => large.call(MONTH_PAGE), 20, 5);
    report(`20 clients at scale ${SCALE}`, `${rate.toFixed(0)} requests a second`);
  }
}

for (const database of DATABASES) {
  test(database, async () => {
    test.setTimeout(SCALE * 3_600_000);
    const servers: ScaledServer[] = [];
    try {
      for (const scale of SCALES) {
        const server = await startScaledServer(database, scale);
        servers.push(server);
        await plantRareWord(server);
        created.set(server, (await server.call('activities?timestamp_start=2027-01-01')).total);
      }
      await measureAll(servers);
    } finally {
      for (const server of servers) await server.stop();
    }
  });
}
