import { describe, expect, onTestFinished, test } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { activities } from '@shared/api/work/activities';
import { employments } from '@shared/api/work/employments';
import { holidays } from '@shared/api/work/holidays';
import { hoursBank } from '@shared/api/work/hours-bank';
import { hoursReports } from '@shared/api/work/hours-reports';
import { monthClosings } from '@shared/api/work/month-closings';
import { workPolicies } from '@shared/api/work/work-policies';
import { H, officeForFile, POLICY, work } from '../../support/hours-office';

const { server, admin, manager, consultant, bankRow, close } = await officeForFile();

const daysOf = async (user, from, to = from) =>
  (await user.call(hoursBank.days, { query: { from: `2026-${from}`, to: `2026-${to}` } })).data;
const closingOf = async (user, month) =>
  (await manager.call(monthClosings.list, { query: { month: `2026-${month}`, user_id: user.id } })).data[0];
const employ = (params, body) => manager.call(employments.update, { params, body });

async function withPolicy(body) {
  const params = await admin.call(workPolicies.create, { body: { ...POLICY, ...body } });
  onTestFinished(async () => {
    await admin.call(workPolicies.remove, { params });
  });
}

describe('shifts', () => {
  test('a call at night belongs to the day on which it began', async () => {
    const user = await consultant();
    await work(user, '03-10', '09:00', '17:00');
    await work(user, '03-10', '22:00', '02:00');
    await work(user, '03-11', '09:00', '17:00');
    expect(await bankRow(user, '03')).toMatchObject({
      time_over: 2 * H,
      time_extra: 2 * H,
      detail: { night: 4 * H, night_extra: 2 * H },
    });
    expect(await daysOf(user, '03-10', '03-11')).toMatchObject([
      { time_total: 10 * H, time_over: 2 * H, detail: { worked: 12 * H } },
      { time_total: 10 * H, time_extra: 2 * H, detail: { worked: 8 * H, carried_extra: 2 * H } },
    ]);
    expect(await closingOf(user, '03')).toMatchObject({
      long_days: [{ day: '2026-03-10', seconds: 12 * H }],
      short_rests: [{ day: '2026-03-11', seconds: 7 * H }],
    });
    expect((await close(user, '03')).status).toBe(200);
  });

  test('five nights are an ordinary week, all of it night work', async () => {
    const user = await consultant();
    for (const day of ['09', '10', '11', '12', '13']) await work(user, `03-${day}`, '22:00', '06:00');
    expect(await bankRow(user, '03')).toMatchObject({
      time_over: 0,
      time_extra: 0,
      detail: { night: 40 * H },
    });
    expect((await daysOf(user, '03-09', '03-14')).map((day) => day.short)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(await closingOf(user, '03')).toMatchObject({ long_days: [], short_rests: [] });
  });

  test('a night into a holiday is HE from midnight, and still fills the day', async () => {
    const user = await consultant();
    await work(user, '04-20', '22:00', '06:00');
    expect(await daysOf(user, '04-20', '04-21')).toMatchObject([
      { short: 0, time_over: 0, time_extra: 0 },
      { time_over: 0, time_extra: 6 * H },
    ]);
  });

  test('a closed day is read to classify the hours after its midnight, and stays as it was', async () => {
    const user = await consultant();
    await work(user, '03-31', '15:00', '00:00');
    await close(user, '03');
    const closed = await daysOf(user, '03-31');
    await work(user, '04-01', '00:00', '03:00');
    expect(await daysOf(user, '03-31')).toEqual(closed);
    expect(await bankRow(user, '04')).toMatchObject({
      time_over: H,
      time_extra: 2 * H,
      time_compensable: 2 * H,
    });
  });

  test('hours that a closed day already took from the bank are not owed twice', async () => {
    const user = await consultant();
    await withPolicy({ starts_on: '2026-03-31', debits_short_days: 1 });
    await work(user, '03-31', '18:00', '00:00');
    await close(user, '03');
    expect((await bankRow(user, '03')).time_compensable).toBe(-2 * H);
    await work(user, '04-01', '00:00', '02:00');
    expect((await bankRow(user, '04')).time_over).toBe(2 * H);
  });
});

test("a weekday has its own hours, by the policy or the person's schedule", async () => {
  const user = await consultant();
  await work(user, '03-14', '08:00', '12:00');
  await work(user, '03-21', '08:00', '13:00');
  await withPolicy({ starts_on: '2026-03-01', saturday_seconds: 4 * H });
  expect(await bankRow(user, '03')).toMatchObject({ time_over: H, time_extra: 0 });
  expect(await daysOf(user, '03-14')).toMatchObject([{ kind: 'saturday', expected: 4 * H, time_over: 0 }]);
  const schedule = { starts_on: '2026-03-16', daily_seconds: 9 * H, friday_seconds: 8 * H };
  expect((await employ(user, { schedules: [schedule] })).schedules).toMatchObject([schedule]);
  expect((await daysOf(user, '03-19', '03-22')).map((day) => day.expected / H)).toEqual([9, 8, 0, 0]);
  expect(await bankRow(user, '03')).toMatchObject({ time_over: 0, time_extra: 5 * H });
  const body = { ...POLICY, starts_on: '2026-05-01', sunday_seconds: 25 * H };
  expect(Object.keys(await admin.faults(workPolicies.create, { body }))).toEqual(['sunday_seconds']);
});

describe('an account made on the 29th', () => {
  async function newcomer() {
    server.setClock('2026-10-29 08:00:00');
    const user = await server.signedIn('consultant');
    server.setClock('2026-12-15 12:00:00');
    return user;
  }

  test('banks the hours of an earlier month', async () => {
    const user = await newcomer();
    await work(user, '09-15', '08:00', '18:00');
    expect(await bankRow(user, '09')).toMatchObject({ time_over: 2 * H, time_compensable: 2 * H });
  });

  test('expects only the days that can be missing, until it has a hire date', async () => {
    const user = await newcomer();
    expect(await closingOf(user, '10')).toMatchObject({
      expected: 16 * H,
      missing_days: ['2026-10-29', '2026-10-30'],
    });
    await employ(user, { hired_on: '2020-01-01' });
    expect(await closingOf(user, '10')).toMatchObject({ expected: 21 * 8 * H, missing_days: { length: 21 } });
  });

  test('misses no day between an earlier bank start, as an import sets it, and the account', async () => {
    const user = await newcomer();
    await employ(user, { bank_starts_on: '2026-04-01' });
    await withPolicy({ starts_on: '2020-01-01', debits_short_days: 1 });
    expect((await bankRow(user, '10')).time_compensable).toBe(-16 * H);
  });

  test('owes the bank nothing for the time between an old hire date and the account', async () => {
    const user = await newcomer();
    await employ(user, { hired_on: '2020-01-01' });
    await withPolicy({ starts_on: '2020-01-01', debits_short_days: 1 });
    expect((await bankRow(user, '10')).time_compensable).toBe(-16 * H);
  });
});

test('a row adds up when compensation comes before the bank, or the period cuts the month', async () => {
  const user = await consultant();
  await employ(user, { bank_starts_on: '2026-03-10' });
  const body = { user_id: user.id, kind: 'compensation', starts_on: '2026-03-09', ends_on: '2026-03-10' };
  await manager.call(absences.create, { body });
  await work(user, '03-20', '08:00', '18:00');
  expect(await bankRow(user, '03')).toMatchObject({
    time_compensed: 8 * H,
    time_compensable: -6 * H,
    detail: { outside: 0 },
  });
  const query = { timestamp_start: '2026-03-15', timestamp_end: '2026-03-31' };
  expect((await user.call(hoursBank.list, { query })).data).toMatchObject([
    { time_over: 2 * H, time_compensed: 0, time_compensable: -6 * H, detail: { outside: -8 * H } },
  ]);
});

test('hours moved to a Sunday after submitting are flagged, though the total is the same', async () => {
  const user = await consultant();
  const params = await work(user, '03-10', '09:00', '16:40');
  await user.call(monthClosings.submit, { body: { month: '2026-03' } });
  expect(await closingOf(user, '03')).toMatchObject({ changed_since_submitted: false, changed_figures: [] });
  const body = { timestamp_start: '2026-03-08 09:00:00', timestamp_end: '2026-03-08 16:40:00' };
  await user.call(activities.update, { params, body });
  expect(await closingOf(user, '03')).toMatchObject({
    changed_since_submitted: true,
    changed_figures: [{ figure: 'extra_rest', submitted: 0, now: 27_600 }, { figure: 'short' }],
  });
});

test("a holiday added in a closed month leaves the report's business days", async () => {
  const [user, colleague] = [await consultant(), await consultant()];
  await close(user, '06');
  await admin.call(holidays.create, { body: { day: '2026-06-10', name: 'Padroeira' } });
  const report = (...user_ids) =>
    manager.call(hoursReports.perUser, {
      query: { timestamp_start: '2026-06-01', timestamp_finish: '2026-06-30', user_ids },
    });
  expect(await report(user.id, colleague.id)).toMatchObject({ business_days: 22, business_hours: 176 });
  expect(await report(colleague.id)).toMatchObject({ business_days: 21 });
});
