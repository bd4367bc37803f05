import { expect, test } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { employments } from '@shared/api/work/employments';
import { holidays } from '@shared/api/work/holidays';
import { bankEntries, hoursBank } from '@shared/api/work/hours-bank';
import { ALWAYS, workPolicies } from '@shared/api/work/work-policies';
import { H, officeForFile, POLICY, work } from '../../support/hours-office';

const { admin, manager, consultant, bankRow } = await officeForFile();

const dayOf = async (user, day) =>
  (await user.call(hoursBank.days, { query: { from: day, to: day } })).data[0];
const faultsOf = async (endpoint, input) => Object.keys(await admin.faults(endpoint, input));

test('a policy holds from its day on, and the first one for ever', async () => {
  const user = await consultant();
  const [first] = (await admin.call(workPolicies.list)).data;
  expect(first).toMatchObject({ ...POLICY, starts_on: ALWAYS });
  const body = { ...POLICY, starts_on: '2026-06-02', daily_seconds: 6 * H, corpus_christi: 1 };
  const params = await admin.call(workPolicies.create, { body });
  expect(await admin.call(workPolicies.show, { params })).toMatchObject(body);
  for (const [day, hours] of [
    ['01', 8],
    ['02', 6],
    ['04', 0],
  ] as const)
    expect((await dayOf(user, `2026-06-${day}`)).expected).toBe(hours * H);

  expect(await faultsOf(workPolicies.create, { body })).toEqual(['starts_on']);
  expect(await faultsOf(workPolicies.update, { params, body: { commercial_end: H } })).toEqual([
    'commercial_end',
  ]);
  expect(await faultsOf(workPolicies.update, { params: first, body: { starts_on: '2026-01-01' } })).toEqual([
    'starts_on',
  ]);
  expect((await admin.send(workPolicies.remove, { params: first })).status).toBe(409);
  await admin.call(workPolicies.remove, { params });
  expect((await dayOf(user, '2026-06-04')).expected).toBe(8 * H);
});

test('a yearly holiday repeats from its first year on', async () => {
  const user = await consultant();
  await work(user, '07-09', '09:00', '12:00');
  const body = { day: '2025-07-09', name: 'Data estadual', yearly: 1 };
  const params = await admin.call(holidays.create, { body });
  expect(await admin.call(holidays.show, { params })).toMatchObject(body);
  expect((await admin.call(holidays.list)).data).toMatchObject([body]);
  expect(await dayOf(user, '2026-07-09')).toMatchObject({ holiday: body.name, time_extra: 3 * H });
  const own = async (year) =>
    (await user.call(holidays.ofYear, { query: { year } })).data.filter((day) => day.origin === 'company');
  expect(await own(2024)).toEqual([]);
  expect(await own(2026)).toMatchObject([{ day: '2026-07-09', holiday_id: params.id }]);

  expect(await faultsOf(holidays.create, { body })).toEqual(['day']);
  expect(await faultsOf(holidays.update, { params, body: { name: '', day: '2026-02-30' } })).toEqual([
    'name',
    'day',
  ]);
  expect(await faultsOf(holidays.ofYear, { query: { year: 26 } })).toEqual(['year']);
  await admin.call(holidays.update, { params, body: { yearly: 0 } });
  expect(await dayOf(user, '2026-07-09')).toMatchObject({ holiday: null, time_extra: 0 });
});

test('absences never take more than the day expects', async () => {
  const user = await consultant();
  const body = {
    user_id: user.id,
    kind: 'other',
    starts_on: '2026-03-10',
    ends_on: '2026-03-10',
    seconds: 5 * H,
  } as const;
  const params = await manager.call(absences.create, { body });
  expect(await user.call(absences.show, { params })).toMatchObject(body);
  for (const [change, field] of [
    [{}, 'seconds'],
    [{ seconds: null }, 'starts_on'],
    [{ ends_on: '2026-03-09' }, 'ends_on'],
    [{ starts_on: '2026-03-14', ends_on: '2026-03-15' }, 'starts_on'],
    [{ user_id: 9999 }, 'user_id'],
    [{ kind: 'folga' }, 'kind'],
  ] as const)
    expect(await faultsOf(absences.create, { body: { ...body, ...change } })).toEqual([field]);
  expect(await faultsOf(absences.update, { params, body: { seconds: 9 * H } })).toEqual(['seconds']);
  expect((await dayOf(user, '2026-03-10')).expected).toBe(3 * H);
  await manager.call(absences.update, { params, body: { seconds: null } });
  expect(await dayOf(user, '2026-03-10')).toMatchObject({ expected: 0, missing: false });
  await manager.call(absences.remove, { params });
  expect(await dayOf(user, '2026-03-10')).toMatchObject({ expected: 8 * H, missing: true });
});

test("hours are expected within the employment, by the person's own schedule", async () => {
  const params = await consultant('Meio Período');
  const schedules = [
    { starts_on: '2026-03-11', daily_seconds: 4 * H },
    { starts_on: '2026-03-13', daily_seconds: null },
  ];
  await manager.call(employments.update, { params, body: { hired_on: '2026-03-10', left_on: '2026-03-13' } });
  await manager.call(employments.update, { params, body: { schedules } });
  expect((await bankRow(params, '03')).detail.expected).toBe((8 + 4 + 4 + 8) * H);
  expect((await manager.call(employments.list, { query: { search: 'periodo' } })).data).toEqual([
    await manager.call(employments.show, { params }),
  ]);
  expect(await faultsOf(employments.update, { params, body: { left_on: '2026-03-09' } })).toEqual([
    'left_on',
  ]);
  expect(
    await faultsOf(employments.update, { params, body: { schedules: [...schedules, ...schedules] } }),
  ).toEqual(['schedules']);
  expect((await manager.send(employments.show, { params: { id: 9999 } })).status).toBe(404);
});

test('an unknown record is not found, and a bad list query names its field', async () => {
  for (const api of [workPolicies, holidays, absences, employments, bankEntries]) {
    for (const endpoint of ['show', 'update', 'remove'].flatMap((name) => api[name] ?? []))
      expect(
        (await admin.send(endpoint, { params: { id: 9999 }, body: endpoint.body && {} })).status,
        endpoint.summary,
      ).toBe(404);
    expect(await faultsOf(api.list, { query: { sort: 'cor:asc' } })).toEqual(['sort']);
  }
});

test('a new time zone moves midnight', async () => {
  const user = await consultant();
  await work(user, '04-01', '00:00', '03:00');
  expect(await faultsOf(workPolicies.setTimeZone, { body: { time_zone: 'Lua/Base' } })).toEqual([
    'time_zone',
  ]);
  await admin.call(workPolicies.setTimeZone, { body: { time_zone: 'America/Manaus' } });
  expect((await bankRow(user, '03')).time_total).toBe(H);
  expect((await bankRow(user, '04')).time_total).toBe(2 * H);
});
