import { expect, test } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { monthClosings } from '@shared/api/work/month-closings';
import { HOUR } from '@shared/domain/time';
import { createClient } from '../../support/builders';
import { createContract, logTicketHours, openTicket } from '../../support/support-desk';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-20 12:00:00');
const admin = await server.signedIn('admin');

/** A contract of 10 h a cycle, monthly for 2026 unless `terms` says otherwise. */
async function fresh(terms = {}) {
  const { id: client_id } = await createClient(admin);
  const worker = await server.signedIn('consultant');
  const params = { id: (await createContract(admin, client_id, terms)).id };
  const ticket = await openTicket(worker, client_id);
  return {
    params,
    worker,
    ticket,
    work: (day: string) => logTicketHours(worker, ticket.id, `${day} 09:00:00`, `${day} 11:00:00`),
    close: (month: string) => admin.call(monthClosings.close, { body: { month, user_ids: [worker.id] } }),
    update: (body: object) => admin.send(contracts.update, { params, body }),
    cycles: async () =>
      (await admin.call(contracts.cycles, { params })).data.map(
        ({ from, to, quota, spent }) => `${from} ${to} ${spent / HOUR}/${quota / HOUR}`,
      ),
    changes: async () =>
      (await admin.call(contracts.history, { params })).changes.map(({ starts_on, period, quota }) => [
        starts_on,
        period,
        quota / HOUR,
      ]),
  };
}

test('a yearly contract from the 15th has one quota, which is also what a timer counts down', async () => {
  const { work, cycles, worker, ticket } = await fresh({
    period: 'A',
    start_date: '2025-12-25',
    finish_date: '2026-12-24',
  });
  await work('2025-12-29');
  await work('2026-12-10');
  expect(await cycles()).toEqual(['2025-12-25 2026-12-24 4/10']);
  await logTicketHours(worker, ticket.id, '2026-12-20 11:00:00', null);
  expect((await worker.call(activities.timer)).quota).toMatchObject({
    from: '2025-12-25',
    to: '2026-12-24',
    spent: 4 * HOUR,
  });
});

test('monthly becomes quarterly from an open cycle, and closed months keep their balances', async () => {
  const { params, work, close, update, cycles, changes } = await fresh({
    start_date: '2026-09-01',
    finish_date: '2027-07-31',
  });
  await work('2026-10-06');
  await work('2026-11-10');
  await close('2026-10');
  expect(await update({ period: 'T', quota_from: '2026-09-01' })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('01/10/2026 a 31/10/2026') },
  });

  await update({ period: 'T', hours_qty: 30, quota_from: '2026-11-20' });
  expect(await cycles()).toEqual([
    '2026-09-01 2026-09-30 0/10',
    '2026-10-01 2026-10-31 2/10',
    '2026-11-01 2027-01-31 2/30',
  ]);
  const shown = await admin.call(contracts.show, { params });
  expect(shown).toMatchObject({ period: 'T', hours_qty: 30 });
  const query = { client_id: shown.client_id, start_date: '2026-10-01', sort: 'period:asc' };
  expect((await admin.call(contracts.list, { query })).data).toMatchObject([{ period: 'M', hours_qty: 10 }]);

  expect((await update(shown)).status).toBe(200);
  expect(await changes()).toEqual([['2026-11-01', 'T', 30]]);
  expect(await admin.call(contracts.history, { params })).toMatchObject({
    opening: { starts_on: '2026-09-01', period: 'M', quota: 10 * HOUR },
    settled_through: '2026-10-31',
  });
});

test('a scheduled quota is shown, and stays when an earlier one is corrected or removed', async () => {
  const { params, changes } = await fresh({ finish_date: '2027-12-31' });
  const save = (starts_on: string, hours_qty: number) =>
    admin.call(contracts.saveEntry, { params, body: { starts_on, hours_qty } });
  await save('2027-02-10', 25);
  await save('2026-11-01', 12);
  const [november] = (await save('2026-11-01', 15)).changes;
  expect(await changes()).toEqual([
    ['2026-11-01', null, 15],
    ['2027-02-01', null, 25],
  ]);

  const stale = { starts_on: '2026-11-01', hours_qty: 13, confirmed: { quota: 12 * HOUR } };
  expect((await admin.send(contracts.saveEntry, { params, body: stale })).status).toBe(409);

  const remove = async (id: number) =>
    (await admin.send(contracts.removeEntry, { params: { id, entryId: november.id } })).status;
  expect(await remove((await fresh()).params.id)).toBe(404);
  expect(await remove(params.id)).toBe(200);
  expect(await changes()).toEqual([['2027-02-01', null, 25]]);
  expect(
    await admin.faults(contracts.saveEntry, { params, body: { starts_on: '2028-01-01', hours_qty: 1 } }),
  ).toEqual({
    starts_on: 'Escolha um dia do contrato, que vai de 01/01/2026 a 31/12/2027',
  });
  const faults = await admin.faults(contracts.saveEntry, { params, body: { hours_qty: -1, period: 'X' } });
  expect(Object.keys(faults)).toEqual(['starts_on', 'hours_qty', 'period']);
});

test("a cycle's quota and the end may change until its last month is closed for someone who worked in it", async () => {
  const { params, work, close, update, cycles } = await fresh({
    period: 'T',
    start_date: '2026-05-15',
    finish_date: '2026-11-10',
  });
  await work('2026-10-08');
  await close('2026-10');
  await (await fresh()).close('2026-11');
  expect((await update({ hours_qty: 20, finish_date: '2026-11-12' })).status).toBe(200);

  await close('2026-11');
  for (const body of [
    { hours_qty: 30 },
    { finish_date: '2026-11-14' },
    { start_date: '2026-05-10' },
    { prorate: 1 },
  ])
    expect((await update(body)).status).toBe(409);
  const [{ id: entryId }] = (await admin.call(contracts.history, { params })).changes;
  expect((await admin.send(contracts.removeEntry, { params: { ...params, entryId } })).status).toBe(409);
  expect((await update({ type_id: 2 })).status).toBe(200);
  expect(await cycles()).toEqual(['2026-05-15 2026-08-14 0/10', '2026-08-15 2026-11-12 2/20']);
});

test('a quota stays with its cycle when the start date is corrected', async () => {
  const { update, changes } = await fresh({ period: 'T', start_date: '2026-01-15' });
  await update({ hours_qty: 20, quota_from: '2026-04-15' });
  await update({ start_date: '2026-01-10' });
  expect(await changes()).toEqual([['2026-04-10', null, 20]]);
  await update({ start_date: '2026-01-20' });
  expect(await changes()).toEqual([['2026-04-20', null, 20]]);
});
