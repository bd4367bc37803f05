import { expect, test } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { activities } from '@shared/api/work/activities';
import { employments } from '@shared/api/work/employments';
import { holidays } from '@shared/api/work/holidays';
import { bankEntries } from '@shared/api/work/hours-bank';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { teams } from '@shared/api/people/teams';
import { workPolicies } from '@shared/api/work/work-policies';
import { upload } from '../../support/api-client';
import { createClient, createProject, INTERNAL_WORK, logHours } from '../../support/builders';
import { H, officeForFile, POLICY, work } from '../../support/hours-office';

const { admin, manager, consultant, bankRow, close } = await officeForFile();
const month = '2026-03';

const closingOf = async (user) => (await user.call(monthClosings.list, { query: { month } })).data[0];
const reopen = (user, month) =>
  manager.send(monthClosings.reopen, {
    body: { month: `2026-${month}`, user_id: user.id, reason: 'Correção' },
  });
const refusal = (words) => ({ status: 409, body: { message: expect.stringContaining(words) } });

test('a month is submitted, returned, closed and reopened, and each step is kept', async () => {
  const user = await consultant();
  await work(user, '03-10', '09:00', '17:00');
  await user.call(monthClosings.submit, { body: { month } });
  const submitted = await closingOf(user);
  expect(submitted).toMatchObject({ state: 'submitted', changed_since_submitted: false, obstacle: null });
  expect(submitted.missing_days).toHaveLength(21);
  await work(user, '03-10', '10:00', '11:00');
  expect(await closingOf(user)).toMatchObject({
    changed_since_submitted: true,
    overlap_days: ['2026-03-10'],
  });

  const sendBack = { body: { month, user_id: user.id, reason: 'Faltam dias' } };
  await manager.call(monthClosings.sendBack, sendBack);
  expect(await closingOf(user)).toMatchObject({ state: 'returned', last_event: { reason: 'Faltam dias' } });
  await close(user, '03');
  expect(await closingOf(user)).toMatchObject({ state: 'closed', can_reopen: true });
  expect(await user.send(monthClosings.submit, { body: { month } })).toMatchObject(
    refusal('já está fechado'),
  );
  expect(await manager.send(monthClosings.sendBack, sendBack)).toMatchObject(refusal('já está fechado'));
  await reopen(user, '03');
  expect((await user.call(monthClosings.events, { query: { month, user_id: user.id } })).data).toMatchObject([
    { state: 'reopened', reason: 'Correção', author: { id: manager.id } },
    { state: 'closed' },
    { state: 'returned' },
    { state: 'submitted', author: { id: user.id } },
  ]);
});

test('months close in order and reopen in reverse', async () => {
  const user = await consultant();
  await work(user, '03-10', '09:00', '17:00');
  expect(await close(user, '04')).toMatchObject(refusal('Feche antes o mês 03/2026'));
  expect((await close(user, '04', { include_earlier: 1 })).status).toBe(200);
  expect(await close(user, '04')).toMatchObject(refusal('já está fechado'));
  expect(await reopen(user, '03')).toMatchObject(refusal('Reabra antes o mês 04/2026'));
  expect(await reopen(user, '05')).toMatchObject(refusal('não está fechado'));
  for (const next of ['04', '03']) expect((await reopen(user, next)).status).toBe(200);
});

test('a month that holds only the end of an absence is not skipped', async () => {
  const user = await consultant();
  const body = { user_id: user.id, kind: 'compensation', starts_on: '2026-03-31', ends_on: '2026-04-01' };
  await manager.call(absences.create, { body });
  await close(user, '03');
  expect(await close(user, '05')).toMatchObject(refusal('Feche antes o mês 04/2026'));
  expect((await bankRow(user, '04')).time_compensable).toBe(-16 * H);
});

test('nothing in a closed month can be created, changed, moved or deleted', async () => {
  const user = await consultant();
  const project = await createProject(manager);
  const inProject = { project_id: project.id };
  const march = await logHours(user, '2026-03-31 23:00:00', '2026-04-01 01:00:00', inProject);
  const files = [upload('nota.txt', 'x')];
  const [file] = (await user.call(activities.attach, { params: march, files })).attachments;
  const entryBody = {
    user_id: user.id,
    day: '2026-03-02',
    kind: 'opening',
    seconds: H,
    reason: 'Saldo',
  } as const;
  const entry = await manager.call(bankEntries.create, { body: entryBody });
  await close(user, '03');
  const april = await work(user, '04-01', '09:00', '11:00', inProject);
  const on = (day) => ({ timestamp_start: `2026-${day} 09:00:00`, timestamp_end: `2026-${day} 11:00:00` });
  const fresh = { ...INTERNAL_WORK, description: 'x', user_id: user.id, ...on('03-31') };

  for (const [endpoint, input] of [
    [activities.create, { body: fresh }],
    [activities.create, { body: { ...fresh, timestamp_end: null } }],
    [activities.update, { params: march, body: { description: 'Outra' } }],
    [activities.update, { params: march, body: on('04-02') }],
    [activities.update, { params: march, body: { user_id: manager.id } }],
    [activities.update, { params: april, body: on('03-31') }],
    [activities.remove, { params: march }],
    [activities.attach, { params: march, files }],
    [activities.detach, { params: { id: march.id, fileId: file.id } }],
    [bankEntries.create, { body: entryBody }],
    [bankEntries.update, { params: entry, body: { day: '2026-04-02' } }],
    [bankEntries.remove, { params: entry }],
    [employments.update, { params: user, body: { bank_starts_on: '2026-04-01' } }],
    [workPolicies.setTimeZone, { body: { time_zone: 'America/Manaus' } }],
  ] as const)
    expect(await admin.send(endpoint, input), endpoint.summary).toMatchObject(refusal('fechado'));

  const other = await createClient(manager);
  await manager.call(projects.update, { params: project, body: { client_id: other.id } });
  // Recutting the day that the locked activity ends in must not move it either.
  await work(user, '04-01', '13:00', '14:00');
  for (const [client_id, id, locked] of [
    [project.client_id, march.id, true],
    [other.id, april.id, false],
  ] as const) {
    expect(await user.call(activities.list, { query: { client_id } })).toMatchObject({
      data: [{ id, locked }],
      totals: { time_total: 2 * H },
    });
  }
});

test('new rules reach a closed month only once it is reopened', async () => {
  const user = await consultant();
  await work(user, '03-10', '08:00', '18:00');
  await close(user, '04', { include_earlier: 1 });
  const rows = async () => [await bankRow(user, '03'), await bankRow(user, '04')];
  const before = await rows();
  await admin.call(workPolicies.create, { body: { ...POLICY, starts_on: '2026-03-01', bank_months: 1 } });
  await admin.call(holidays.create, { body: { day: '2026-03-10', name: 'Folga' } });
  await manager.call(employments.update, { params: user, body: { has_bank: 0 } });
  expect(await rows()).toEqual(before);
  for (const next of ['04', '03']) await reopen(user, next);
  expect(await bankRow(user, '03')).toMatchObject({ time_over: 0, time_extra: 10 * H, time_compensable: 0 });
});

test('closing everyone leaves out, and names, whoever has a timer running in the month', async () => {
  const [ready, timing, later] = [await consultant(), await consultant(), await consultant()];
  await logHours(timing, '2026-03-31 23:00:00', null);
  await logHours(later, '2026-04-01 00:00:00', null);
  const { closed, refused } = await manager.call(monthClosings.close, { body: { month } });
  expect(closed.map(({ id }) => id)).toEqual(expect.arrayContaining([ready.id, later.id]));
  expect(refused).toMatchObject([
    { user: { id: timing.id }, message: 'Há um timer em andamento neste mês.' },
  ]);
  expect(await closingOf(timing)).toMatchObject({ state: 'open', obstacle: refused[0].message });
});

test('a team closes without the others', async () => {
  const [member, outsider] = [await consultant(), await consultant()];
  const team = await admin.call(teams.create, {
    body: { name: 'Azul', description: 'Azul', users: [member.id] },
  });
  await manager.call(monthClosings.close, { body: { month, team_id: team.id } });
  const query = { month, team_id: team.id, state: 'closed' } as const;
  expect((await manager.call(monthClosings.list, { query })).data).toMatchObject([{ user_id: member.id }]);
  expect((await closingOf(outsider)).state).toBe('open');
});

test('bad input names its field', async () => {
  const user = await consultant();
  for (const [endpoint, input, field] of [
    [monthClosings.list, { query: { month: '2026-13' } }, 'month'],
    [monthClosings.events, { query: { month } }, 'user_id'],
    [monthClosings.submit, { body: { month: '2027-01' } }, 'month'],
    [monthClosings.close, { body: { month: '2027-01' } }, 'month'],
    [monthClosings.close, { body: { month, user_ids: [] } }, 'user_ids'],
    [monthClosings.close, { body: { month, user_ids: [user.id, 9999] } }, 'user_ids'],
    [monthClosings.sendBack, { body: { month, user_id: user.id, reason: ' ' } }, 'reason'],
    [monthClosings.reopen, { body: { month, user_id: 9999, reason: 'x' } }, 'user_id'],
  ] as const)
    expect(Object.keys(await manager.faults(endpoint, input))).toEqual([field]);
});
