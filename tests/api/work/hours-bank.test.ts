import { describe, expect, onTestFinished, test } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { activities } from '@shared/api/work/activities';
import { employments } from '@shared/api/work/employments';
import { bankEntries, hoursBank } from '@shared/api/work/hours-bank';
import { hoursReports } from '@shared/api/work/hours-reports';
import { monthClosings } from '@shared/api/work/month-closings';
import { workPolicies } from '@shared/api/work/work-policies';
import { logHours } from '../../support/builders';
import { H, officeForFile, POLICY, work } from '../../support/hours-office';
import { cellSeconds, readSheet } from '../../support/spreadsheet';

const { admin, manager, consultant, bankRow } = await officeForFile();
const MARCH = { timestamp_start: '2026-03-01 00:00:00', timestamp_end: '2026-03-31 23:59:59' };
const PER_USER = { timestamp_start: MARCH.timestamp_start, timestamp_finish: MARCH.timestamp_end };

const enter = (user, day, kind, hours) =>
  manager.call(bankEntries.create, {
    body: { user_id: user.id, day: `2026-${day}`, kind, seconds: hours * H, reason: 'Acordo' },
  });
const compensate = (user, day, hours) =>
  manager.call(absences.create, {
    body: {
      user_id: user.id,
      kind: 'compensation',
      starts_on: `2026-${day}`,
      ends_on: `2026-${day}`,
      seconds: hours * H,
    },
  });

describe('the worked examples', () => {
  test.for([
    ['03-10', ['09:00-17:08'], 488, 0, 0],
    ['03-10', ['09:00-17:10'], 490, 0, 0],
    ['03-10', ['09:00-17:11'], 491, 11, 0],
    ['03-10', ['08:00-19:30'], 690, 120, 90],
    ['03-10', ['09:00-17:00', '10:00-12:00'], 600, 0, 0],
    ['04-21', ['09:00-12:00'], 180, 0, 180],
  ] as const)('%s %s', async ([day, spans, total, bank, extra]) => {
    const user = await consultant();
    for (const span of spans) await work(user, day, span.slice(0, 5), span.slice(6));
    expect(await bankRow(user, day.slice(0, 2))).toMatchObject({
      time_total: total * 60,
      time_over: bank * 60,
      time_extra: extra * 60,
      time_compensable: bank * 60,
    });
  });

  test('4 h of compensation, then 5 h of work, take 3 h from the balance', async () => {
    const user = await consultant();
    await compensate(user, '03-10', 4);
    await work(user, '03-10', '13:00', '18:00');
    expect(await bankRow(user, '03')).toMatchObject({
      time_total: 5 * H,
      time_over: H,
      time_extra: 0,
      time_compensed: 4 * H,
      time_compensable: -3 * H,
    });
  });

  test('Friday night into Saturday', async () => {
    const user = await consultant();
    await logHours(user, '2026-03-13 22:00:00', '2026-03-14 02:00:00');
    expect(
      (await user.call(hoursBank.days, { query: { from: '2026-03-13', to: '2026-03-14' } })).data,
    ).toMatchObject([
      { time_total: 2 * H, time_over: 0, time_extra: 0, night: 2 * H, short: 4 * H },
      { time_total: 2 * H, time_over: 0, time_extra: 0, night: 2 * H, kind: 'saturday' },
    ]);
  });
});

describe('the balance', () => {
  test('uses the oldest hours first, and flags what is left after six months', async () => {
    const user = await consultant();
    await enter(user, '03-01', 'opening', 10);
    await work(user, '04-07', '08:00', '18:00');
    await enter(user, '05-05', 'payout', -6);
    await compensate(user, '06-09', 3);
    await enter(user, '07-01', 'adjustment', 0.5);
    for (const [month, balance, overdue, expiring] of [
      ['03', 10, 0, 0],
      ['04', 12, 0, 0],
      ['05', 6, 0, 0],
      ['06', 3, 0, 0],
      ['08', 3.5, 0, 1],
      ['09', 3.5, 1, 2],
      ['10', 3.5, 3, 0],
      ['11', 3.5, 3, 0],
      ['12', 3.5, 3, 0.5],
    ] as const) {
      expect(await bankRow(user, month), month).toMatchObject({
        time_compensable: balance * H,
        detail: { overdue: overdue * H, expiring: expiring * H },
      });
    }
    expect((await bankRow(user, '05')).detail).toMatchObject({ previous_balance: 12 * H, entries: -6 * H });
  });

  test('has no start date by default; before one, and without a bank, all excess is HE', async () => {
    const user = await consultant();
    await work(user, '02-10', '08:00', '18:00');
    expect(await bankRow(user, '02')).toMatchObject({
      time_over: 2 * H,
      time_extra: 0,
      time_compensable: 2 * H,
    });
    await manager.call(employments.update, { params: user, body: { bank_starts_on: '2026-02-11' } });
    expect(await bankRow(user, '02')).toMatchObject({ time_over: 0, time_extra: 2 * H, time_compensable: 0 });
    await manager.call(employments.update, { params: user, body: { bank_starts_on: '2026-02-10' } });
    expect(await bankRow(user, '02')).toMatchObject({ time_compensable: 2 * H });
    await manager.call(employments.update, { params: user, body: { has_bank: 0 } });
    expect(await bankRow(user, '02')).toMatchObject({
      time_over: 0,
      time_extra: 2 * H,
      time_compensable: 0,
      detail: { has_bank: false },
    });
  });

  test('loses short days only where the policy says so, and never today', async () => {
    const user = await consultant();
    await work(user, '12-11', '09:00', '16:50');
    await work(user, '12-14', '09:00', '15:00');
    expect(await bankRow(user, '12')).toMatchObject({ time_compensed: 0, time_compensable: 0 });
    const params = await admin.call(workPolicies.create, {
      body: { ...POLICY, starts_on: '2026-12-11', debits_short_days: 1 },
    });
    onTestFinished(async () => {
      await admin.call(workPolicies.remove, { params });
    });
    expect(await bankRow(user, '12')).toMatchObject({ time_compensed: 2 * H, time_compensable: -2 * H });
  });

  test('is a number in both exports, even when negative', async () => {
    const user = await consultant('=1+1');
    await enter(user, '03-02', 'adjustment', -2.5);
    const [row] = await readSheet(await user.exported(hoursBank.list, 'xlsx', { query: MARCH }));
    expect(row).toMatchObject({ Usuário: '=1+1', 'Compensável (h)': -2.5 });
    expect(String(await user.exported(hoursBank.list, 'csv', { query: MARCH }))).toMatch(/'=1\+1;.*;-2,50?;/);
  });

  test('follows an entry that is changed or removed, and refuses bad ones', async () => {
    const user = await consultant();
    const params = await enter(user, '03-02', 'opening', 5);
    await manager.call(bankEntries.update, { params, body: { seconds: H } });
    expect((await user.call(bankEntries.list)).data).toMatchObject([
      { seconds: H, author: { id: manager.id } },
    ]);
    expect(await manager.faults(bankEntries.update, { params, body: { kind: 'payout' } })).toHaveProperty(
      'seconds',
    );
    expect(Object.keys(await manager.faults(bankEntries.create, { body: { seconds: 0 } }))).toEqual([
      'user_id',
      'day',
      'kind',
      'seconds',
      'reason',
    ]);
    expect(await manager.faults(bankEntries.create, { body: { ...params, user_id: 9999 } })).toHaveProperty(
      'user_id',
    );
    expect((await bankRow(user, '03')).time_compensable).toBe(H);
    await manager.call(bankEntries.remove, { params });
    expect((await bankRow(user, '03')).time_compensable).toBe(0);
  });
});

describe('the reports', () => {
  test.for([
    [2026, [21, 20, 22, 20, 20, 22, 23, 21, 21, 21, 19, 22]],
    [2027, [20, 20, 22, 21, 21, 22, 22, 22, 21, 20, 20, 23]],
  ] as const)('count the business days of %i', async ([year, months]) => {
    await admin.call(employments.update, { params: manager, body: { hired_on: '2025-01-01' } });
    for (const [index, days] of months.entries()) {
      const timestamp_finish = new Date(Date.UTC(year, index + 1, 0)).toISOString().slice(0, 10);
      const query = {
        timestamp_start: `${timestamp_finish.slice(0, 8)}01`,
        timestamp_finish,
        user_ids: [manager.id],
      };
      expect(await manager.call(hoursReports.perUser, { query })).toMatchObject({
        total_days: Number(timestamp_finish.slice(8)),
        business_days: days,
        business_hours: days * 8,
        data: [{ expected: days * 8 * H }],
      });
    }
  });

  test("split an activity at the month's end", async () => {
    const user = await consultant();
    await logHours(user, '2026-03-31 23:50:00', '2026-04-01 00:10:00');
    for (const month of ['03', '04']) expect((await bankRow(user, month)).time_total).toBe(600);
    expect(await user.call(hoursReports.consolidated, { body: { group: 'user', ...MARCH } })).toMatchObject([
      { result: [{ activities_count: 1, time_spent: 600_000 }] },
    ]);
  });

  test('give a consultant their own hours alone, on screen and in every export', async () => {
    const [user, colleague] = [await consultant(), await consultant('Colega')];
    for (const [from, to] of [
      ['09:00', '09:20'],
      ['10:00', '10:20'],
      ['11:00', '11:20'],
    ])
      await work(user, '03-10', from, to);
    await work(colleague, '03-10', '08:00', '19:00');
    await enter(colleague, '03-02', 'opening', 1);
    const params = await compensate(colleague, '03-11', 1);
    for (const asked of [{}, { user_id: colleague.id, user_ids: [colleague.id] }]) {
      for (const [endpoint, input, column] of [
        [activities.list, { query: { ...MARCH, ...asked } }, 'Total'],
        [hoursBank.list, { query: { ...MARCH, ...asked } }, 'Total'],
        [hoursReports.perUser, { query: { ...PER_USER, ...asked } }, 'Horas Lançadas'],
        [hoursReports.consolidated, { body: { group: 'user', ...MARCH, ...asked } }, 'Total Horas'],
      ] as const) {
        expect(JSON.stringify(await manager.call(endpoint, input))).toContain(
          asked.user_id ? 'Colega' : 'Pessoa',
        );
        expect(JSON.stringify(await user.call(endpoint, input))).not.toContain('Colega');
        expect(String(await user.exported(endpoint, 'csv', input))).not.toContain('Colega');
        const rows = await readSheet(await user.exported(endpoint, 'xlsx', input));
        expect(cellSeconds(rows.at(-1)[column])).toBe(asked.user_id ? 0 : H);
      }
    }
    const query = { user_id: colleague.id, month: '2026-03', from: '2026-03-01', to: '2026-03-31' };
    for (const endpoint of [bankEntries.list, absences.list, monthClosings.list]) {
      expect((await manager.call(endpoint, { query })).total).toBe(1);
      expect((await user.call(endpoint, { query })).total).toBe(0);
    }
    for (const endpoint of [hoursBank.days, monthClosings.events, absences.show])
      expect((await user.send(endpoint, { query, params })).status).toBe(403);
  });

  test('name the field of a bad period or grouping', async () => {
    for (const [endpoint, input, field] of [
      [hoursReports.consolidated, { body: { group: 'cor' } }, 'group'],
      [hoursReports.perUser, { query: { timestamp_start: '2026-03-01' } }, 'timestamp_finish'],
      [hoursReports.perUser, { query: { ...PER_USER, timestamp_start: '2026-04-01' } }, 'timestamp_finish'],
      [hoursBank.list, { query: { ...MARCH, timestamp_start: '2026-04-01' } }, 'timestamp_end'],
      [hoursBank.list, { query: { timestamp_start: '2026-02-30' } }, 'timestamp_start'],
      [hoursBank.days, { query: { from: '2025-03-01', to: '2026-03-01' } }, 'to'],
      [bankEntries.list, { query: { start_date: 'ontem' } }, 'start_date'],
    ] as const)
      expect(Object.keys(await manager.faults(endpoint, input))).toEqual([field]);
  });
});
