import { expect, test } from 'vitest';
import { lookups } from '@shared/api/platform/lookups';
import { absences } from '@shared/api/work/absences';
import { activities } from '@shared/api/work/activities';
import { hoursBank } from '@shared/api/work/hours-bank';
import { monthClosings } from '@shared/api/work/month-closings';
import { projects } from '@shared/api/work/projects';
import { createProject, INTERNAL_WORK, logHours } from '../../support/builders';
import { H, officeForFile, work } from '../../support/hours-office';

const { admin, manager, consultant, bankRow, close } = await officeForFile();

test('hours that the grid placed are no night work, until they get real times', async () => {
  const user = await consultant();
  const { id } = await work(user, '03-11', '08:00', '10:00', { placed: 1 });
  await work(user, '03-10', '22:00', '06:00');
  const change = (body: object) => user.call(activities.update, { params: { id }, body });
  const night = async () => (await bankRow(user, '03'))!.detail!.night;
  expect(await night()).toBe(8 * H);
  expect(await change({ description: 'Outra', timestamp_start: '2026-03-11 08:00:00' })).toMatchObject({
    placed: 1,
  });
  expect(await change({ timestamp_end: '2026-03-11 11:00:00', placed: 1 })).toMatchObject({ placed: 1 });
  expect(await change({ timestamp_start: '2026-03-11 07:00:00' })).toMatchObject({ placed: 0 });
  expect(await night()).toBe(12 * H);
});

test('a start typed as the minute in which another activity ends is that end', async () => {
  const [user, colleague] = [await consultant(), await consultant()];
  await logHours(user, '2026-03-10 11:00:00', '2026-03-10 12:02:24');
  const touching = { timestamp_start: '2026-03-10 12:02:24', overlaps: false };
  const added = await work(user, '03-10', '12:02', '12:59');
  expect(added).toMatchObject(touching);
  const startAt = (clock: string) =>
    user.call(activities.update, {
      params: { id: added.id },
      body: { timestamp_start: `2026-03-10 ${clock}` },
    });
  expect(await startAt('12:01:00')).toMatchObject({ timestamp_start: '2026-03-10 12:01:00', overlaps: true });
  expect(await startAt('12:02:10')).toMatchObject({ timestamp_start: '2026-03-10 12:02:10' });
  expect(await startAt('12:02:00')).toMatchObject(touching);
  expect((await work(colleague, '03-10', '12:02', '12:59')).total).toBe(57 * 60);
});

test('an activity gives way only for time that another holds', async () => {
  const [user, colleague] = [await consultant(), await consultant()];
  const { id } = await work(user, '03-10', '09:00', '17:00', { description: 'Dia', billable: 0 });
  const giveWay = async (ids: number[], from: string, to: string, who = user) => {
    const body = { ids, timestamp_start: `2026-${from}:00`, timestamp_end: `2026-${to}:00` };
    return (await who.send(activities.giveWay, { body })).status;
  };
  const cutMorning = (who = user) => giveWay([id], '03-10 09:30', '03-10 12:00', who);
  expect(await cutMorning()).toBe(409);
  const call = await work(user, '03-10', '10:00', '11:00', { description: 'Chamado' });
  expect(await cutMorning(colleague)).toBe(403);
  expect(await giveWay([id], '03-10 12:00', '03-10 09:00')).toBe(400);
  expect(await giveWay([call.id], '03-10 10:00', '03-10 11:00')).toBe(409);
  expect([await cutMorning(), await cutMorning()]).toEqual([200, 409]);
  expect((await user.call(activities.list, { query: { sort: 'timestamp_start:asc' } })).data).toMatchObject([
    { id, total: H, overlaps: false },
    { id: call.id, total: H, overlaps: false },
    { description: 'Dia', billable: 0, total: 6 * H, overlaps: false },
  ]);

  const running = await logHours(user, '2026-12-15 08:00:00', null);
  await work(user, '12-15', '09:00', '10:00');
  expect(await giveWay([running.id], '12-15 09:00', '12-15 10:00')).toBe(200);
  expect(await user.call(activities.timer, { query: {} })).toMatchObject({
    current: { id: running.id, timestamp_start: '2026-12-15 10:00:00' },
    data: [{ total: H }, { total: H }],
  });
});

test('a cancelled project takes no new hours, and those it has can be stopped and corrected', async () => {
  const user = await consultant();
  const { id: project_id } = await createProject(admin, { name: 'Portal' });
  const old = await work(user, '03-10', '09:00', '10:00', { project_id });
  const other = await work(user, '03-10', '10:00', '11:00');
  const running = await logHours(user, '2026-12-15 11:00:00', null, { project_id });
  await admin.call(projects.update, { params: { id: project_id }, body: { status_id: 6 } });
  const body = { ...INTERNAL_WORK, project_id, description: 'Mais' };
  for (const refused of [
    await user.send(activities.create, { body }),
    await user.send(activities.update, { params: { id: other.id }, body }),
  ]) {
    expect(refused.status).toBe(400);
    expect(JSON.stringify(refused.body)).toContain('“Portal” está no estado Cancelado');
  }
  await user.call(activities.update, { params: { id: old.id }, body });
  const stop = { timestamp_end: '2026-12-15 12:00:00' };
  expect((await user.call(activities.update, { params: { id: running.id }, body: stop })).total).toBe(H);
});

test('a paused or finished project takes late hours, as does a status that no longer refuses them', async () => {
  const user = await consultant();
  const { id: project_id } = await createProject(admin);
  const logIn = async (status_id: number) => {
    await admin.call(projects.update, { params: { id: project_id }, body: { status_id } });
    return (await work(user, `03-0${status_id}`, '09:00', '10:00', { project_id })).total;
  };
  expect([await logIn(4), await logIn(5)]).toEqual([H, H]);
  await admin.call(lookups.update, {
    params: { list: 'project_statuses', id: 6 },
    body: { refuses_hours: 0 },
  });
  expect(await logIn(6)).toBe(H);
});

test('an absence that began in a closed month can change in its open days only', async () => {
  const user = await consultant();
  const { id } = await manager.call(absences.create, {
    body: { user_id: user.id, kind: 'vacation', starts_on: '2026-11-30', ends_on: '2026-12-18' },
  });
  await work(user, '12-14', '09:00', '17:00');
  expect((await close(user, '11')).status).toBe(200);
  const change = async (body: object) =>
    (await manager.send(absences.update, { params: { id }, body })).status;
  expect(await change({ ends_on: '2026-12-11' })).toBe(200);
  const query = { from: '2026-12-14', to: '2026-12-14' };
  expect((await user.call(hoursBank.days, { query })).data).toMatchObject([
    { expected: 8 * H, time_over: 0, time_extra: 0 },
  ]);
  for (const body of [{ ends_on: '2026-11-30' }, { ends_on: '2026-12-04' }, { notes: 'Voltou antes' }])
    expect(await change(body)).toBe(200);
  for (const body of [
    { starts_on: '2026-12-01' },
    { starts_on: '2026-11-27' },
    { kind: 'compensation' },
    { seconds: H },
    { user_id: manager.id },
  ])
    expect(await change(body)).toBe(409);
  await close(user, '12');
  expect(await change({ ends_on: '2026-12-07' })).toBe(409);
});

test('a returned month is listed for its user until it is submitted again or closed', async () => {
  const [user, colleague] = [await consultant(), await consultant()];
  const returned = async (who = user) => (await who.call(monthClosings.returned)).data;
  for (const month of ['2026-03', '2026-04'])
    await manager.call(monthClosings.sendBack, { body: { month, user_id: user.id, reason: 'Falta um dia' } });
  expect(await returned()).toMatchObject([
    { month: '2026-04' },
    { month: '2026-03', reason: 'Falta um dia' },
  ]);
  expect(await returned(colleague)).toEqual([]);
  await user.call(monthClosings.submit, { body: { month: '2026-04' } });
  await close(user, '03');
  expect(await returned()).toEqual([]);
});
