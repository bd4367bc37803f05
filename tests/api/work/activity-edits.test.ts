import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { activityEdits } from '@shared/api/work/activity-edits';
import { hoursBank } from '@shared/api/work/hours-bank';
import { hoursReports } from '@shared/api/work/hours-reports';
import { expenses } from '@shared/api/work/expenses';
import { entryOf, inverseOf, type EntryEdit, type TimeEntry } from '@shared/timer/entries';
import { DEFAULT_ZONE } from '@shared/domain/time';
import { billingOffice, H, refusedBy } from '../../support/billing';
import { INTERNAL_WORK } from '../../support/builders';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { openTicket } from '../../support/support-desk';
import { serverForFile, type TestUser } from '../../support/test-server';

const { server, admin, contractClient, hourlyClient } = await billingOffice(await serverForFile());

const apply = (user: TestUser, edits: object[], more = {}) =>
  user.send(activityEdits.apply, { body: { edits, ...more } });
const change = ({ id }: { id: number }, set: object, expected = {}) => ({
  action: 'change',
  activity: id,
  set,
  expected,
});
const show = (params: { id: number }) => admin.call(activities.show, { params });
const listed = async (user: TestUser) =>
  (await user.call(activities.list, { query: { sort: 'timestamp_start:asc' } })).data;

test('many change in one transaction, and frozen hours are named and left alone', async () => {
  const { log, issue, close, worker } = await contractClient();
  const [closed, invoiced] = [await log('2026-10-05', 2), await log('2026-11-05', 2)];
  const open = [await log('2026-12-01', 1), await log('2026-12-02', 1)];
  await close('2026-10');
  await issue('2026-10');
  const invoice = await issue('2026-11');
  const all = [open[0]!, closed, invoiced, open[1]!];
  const moves = all.map((activity) => change(activity, INTERNAL_WORK));

  expect(await apply(worker, moves.toSpliced(1, 1))).toMatchObject(refusedBy(invoice));
  const withFault = [...moves, change(open[1]!, { project_id: 9999 })];
  expect((await apply(worker, withFault, { skip_frozen: true })).status).toBe(400);
  expect((await listed(worker)).map(({ project_id }) => project_id)).not.toContain(1);

  expect((await apply(worker, moves, { skip_frozen: true })).body).toEqual({
    skipped: [
      { index: 1, reason: expect.stringContaining('10/2026 está fechado') },
      { index: 2, reason: expect.stringContaining(`fatura nº ${invoice.number}`) },
    ],
  });
  const internal = { ...INTERNAL_WORK, client_id: null, time_total: H };
  const kept = { project_id: closed.project_id, time_total: 2 * H };
  expect(await listed(worker)).toMatchObject([kept, kept, internal, internal]);

  const removals = all.map(({ id }) => ({ action: 'remove', activity: id }));
  await apply(worker, removals, { skip_frozen: true });
  expect(await listed(worker)).toMatchObject([kept, kept]);
});

test('a split keeps every second, and repeating any edit changes nothing', async () => {
  const { log, worker } = await hourlyClient();
  const whole = await log('2026-12-01', 4, { billable: false });
  // Its end is within the minute of the split, where a typed start would give way.
  await log('2026-12-01 09:00:20', 1);
  const uuid = randomUUID();
  const copy = {
    ...INTERNAL_WORK,
    description: 'Cópia',
    timestamp_start: '2026-12-02 08:00',
    timestamp_end: '2026-12-02 09:00',
  };
  const edits = [
    { action: 'split', activity: whole.id, at: '2026-12-01 10:00:00', uuid, new_part: 'earlier' },
    {
      action: 'change',
      activity: uuid,
      set: { description: 'Antes' },
      expected: { description: 'Trabalho' },
    },
    { action: 'add', uuid: randomUUID(), set: copy },
  ];
  expect([(await apply(worker, edits)).status, (await apply(worker, edits)).status]).toEqual([200, 200]);
  expect(await listed(worker)).toMatchObject([
    { uuid, description: 'Antes', total: 2 * H, billable: 0, client_id: whole.client_id },
    { total: H },
    { id: whole.id, timestamp_start: '2026-12-01 10:00:00', total: 2 * H },
    { description: 'Cópia', total: H },
  ]);
});

test('a removed activity comes back as the same record, with its expenses, and only for its owner', async () => {
  const { log, spend, worker } = await contractClient();
  const activity = await log('2026-12-01', 2);
  const expense = await spend('2026-12-01', 30, { activity_id: activity.id });
  const before = await show(activity);
  const [remove, restore] = ['remove', 'restore'].map((action) => ({ action, activity: activity.id }));
  const stranger = await server.signedIn('consultant');
  expect((await apply(stranger, [remove!])).status).toBe(403);
  expect((await apply(worker, [remove!, remove!])).status).toBe(200);
  expect(await listed(worker)).toEqual([]);
  expect((await apply(stranger, [restore!])).status).toBe(403);
  expect((await apply(worker, [restore!, restore!])).status).toBe(200);
  expect(await show(activity)).toEqual(before);
  expect(await worker.call(expenses.show, { params: expense })).toMatchObject({ activity_id: activity.id });
  expect((await apply(worker, [{ action: 'restore', activity: 99_999 }])).status).toBe(409);
});

test('bad edits are refused with their cause', async () => {
  const { log, worker } = await hourlyClient();
  const activity = await log('2026-12-01', 2);
  const split = (at: string) => ({ action: 'split', activity: activity.id, at, uuid: randomUUID() });
  const cases: [object[], number, string][] = [
    [[], 400, 'Informe as alterações'],
    [[{ action: 'merge' }], 400, 'Ação inválida'],
    [[{ action: 'remove', activity: 'x' }], 400, 'UUID'],
    [Array.from({ length: 201 }, () => change(activity, {})), 400, '200'],
    [[change(activity, { description: ' ' })], 400, 'Descrição é requerido'],
    [[change(activity, { timestamp_end: '2026-12-01 07:00' })], 400, 'depois do início'],
    [[split('2026-12-01 10:00')], 400, 'entre o início e o fim'],
    [[change({ id: 99_999 }, {})], 409, 'não está mais no servidor'],
    [[change(activity, { description: 'B' }, { description: 'A' })], 409, 'alterada em outro lugar'],
  ];
  for (const [edits, status, message] of cases) {
    const reply = await apply(worker, edits);
    expect([reply.status, JSON.stringify(reply.body)]).toEqual([status, expect.stringContaining(message)]);
  }
  expect((await apply(await server.signedIn('consultant'), [change(activity, {})])).status).toBe(403);
});

test('the list, the reports and the bank filter billable hours alike', async () => {
  const { log, worker } = await hourlyClient();
  await log('2026-11-30 22:00:00', 3, { billable: false });
  await log('2026-12-02', 4);
  const figures = async (billable?: number) => {
    const query = { timestamp_start: '2026-12-01', timestamp_end: '2026-12-31', billable };
    const list = await worker.call(activities.list, { query });
    const [row] = await worker.call(hoursReports.consolidated, { body: { ...query, group: 'client' } });
    const perUser = await worker.call(hoursReports.perUser, {
      query: { ...query, timestamp_finish: '2026-12-31' },
    });
    const bank = await worker.call(hoursBank.list, { query });
    const [{ time_spent, time_billable = NaN }] = row!.result;
    return {
      rows: list.total,
      totals: [
        list.totals?.time_total,
        time_spent / 1000,
        perUser.data[0]!.time_total,
        bank.totals?.time_total,
      ],
      billable: [time_billable / 1000, perUser.data[0]!.time_billable],
    };
  };
  for (const [filter, rows, total, billable] of [
    [undefined, 2, 5, 4],
    [1, 1, 4, 4],
    [0, 1, 1, 0],
  ] as const)
    expect(await figures(filter)).toEqual({
      rows,
      totals: Array(4).fill(total * H),
      billable: [billable * H, billable * H],
    });
  await log('2026-12-03', 1, INTERNAL_WORK);
  expect((await figures()).billable).toEqual([4 * H, 4 * H]);
  expect((await worker.send(activities.list, { query: { billable: 'talvez' } })).status).toBe(400);
});

async function atComputer(user: TestUser) {
  const computer = new SimulatedComputer(server.url);
  computer.now = () => Date.parse('2026-12-29T12:00:00-03:00');
  await computer.resume(user);
  const edited = (entry: TimeEntry, work: object): EntryEdit => ({
    action: 'change',
    entry,
    to: { ...entry, work: { ...entry.work, ...work } },
  });
  return { computer, edited };
}

test('unclassified hours move to a ticket, from there to a project, and back', async () => {
  const { log, worker, client_id, project_id } = await hourlyClient();
  const ticket = await openTicket(admin, client_id);
  const activity = await log('2026-12-28', 1, { project_id: null, type_id: 0 });
  const { computer, edited } = await atComputer(worker);
  const edits = [];
  for (const work of [
    { ticket_id: ticket.id, type_id: 10 },
    { project_id, ticket_id: undefined, type_id: 2 },
  ]) {
    edits.push(edited(computer.client.timer.state.entries[0]!, work));
    unwrap(await computer.client.timer.edit(edits.slice(-1)));
    expect(await show(activity)).toMatchObject({ ...work, ticket_id: work.ticket_id ?? null, client_id });
  }
  unwrap(await computer.client.timer.edit(inverseOf(edits)));
  expect(await show(activity)).toMatchObject({
    project_id: null,
    ticket_id: null,
    type_id: 0,
    client_id: null,
  });
});

test("a queued edit leaves a colleague's change alone, and where both changed one field it waits for the user", async () => {
  const { log, worker } = await hourlyClient();
  const [first, second] = [await log('2026-12-27', 1), await log('2026-12-28', 1)];
  const { computer, edited } = await atComputer(worker);
  computer.network = 'down';
  for (const activity of [first, second])
    unwrap(
      await computer.client.timer.edit([edited(entryOf(activity, DEFAULT_ZONE), { description: 'Minha' })]),
    );
  await admin.call(activities.update, { params: first, body: { billable: false } });
  await admin.call(activities.update, { params: second, body: { description: 'Do gestor' } });
  computer.restart();
  const { timer } = computer.client;
  expect(timer.state.entries.map(({ work }) => work.description)).toEqual(['Minha', 'Minha']);

  computer.network = 'up';
  await computer.client.wake();
  expect(await listed(worker)).toMatchObject([
    { description: 'Minha', billable: 0 },
    { description: 'Do gestor' },
  ]);
  expect(timer.state.batches).toMatchObject([
    { refusal: expect.stringContaining('alterada em outro lugar') },
  ]);
  unwrap(await timer.resend(timer.state.batches[0]!.uuid, {}));
  expect([(await show(second)).description, timer.state.batches]).toEqual(['Minha', []]);
});

test('hours that froze while their edit waited are named, and the others change', async () => {
  const { log, worker, close } = await hourlyClient();
  const stored = [await log('2026-11-30', 1, { description: 'Novembro' }), await log('2026-12-28', 1)];
  const { computer, edited } = await atComputer(worker);
  const { timer } = computer.client;
  computer.network = 'down';
  unwrap(
    await timer.edit(
      stored.map((row) => edited(entryOf(row, DEFAULT_ZONE), { billable: false })),
      true,
    ),
  );
  await close('2026-11');
  computer.network = 'up';
  await computer.client.wake();
  expect(await listed(worker)).toMatchObject([{ billable: 1 }, { billable: 0 }]);
  expect(timer.state.batches).toMatchObject([
    {
      edits: [{}],
      refusal: expect.stringMatching(
        /^1 atividade ficou como estava.\n“Novembro” \(30\/11\/2026 08:00\): O mês/,
      ),
    },
  ]);
  unwrap(await timer.discard(timer.state.batches[0]!.uuid));
  expect(timer.state.batches).toEqual([]);
});
