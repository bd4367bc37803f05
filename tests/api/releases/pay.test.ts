// Release 0.1.0's data, with rows as that release stored them for cases that its example company lacks.
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, expect, test } from 'vitest';
import { openInstallation } from '@server/platform/backups/installation';
import { restoreBackup } from '@server/platform/backups/restore';
import { writeBackup } from '@server/platform/backups/write';
import { imports } from '@shared/api/imports/imports';
import { session } from '@shared/api/people/session';
import { employments } from '@shared/api/work/employments';
import { bankEntries, hoursBank } from '@shared/api/work/hours-bank';
import { monthClosings } from '@shared/api/work/month-closings';
import { unbankedHours } from '@shared/api/work/unbanked-hours';
import { apiClient } from '../../support/api-client';
import { release, unpackDataFolder } from '../../support/release';
import { createStorage, startTestServer } from '../../support/test-server';

const H = 3600;
const at = (time: string) => Date.parse(`2026-${time}:00-03:00`) / 1000;

function plant(dataDir: string) {
  using db = new DatabaseSync(path.join(dataDir, 'expediente.sqlite'));
  const insert = (table: string, row: object) =>
    Number(
      db
        .prepare(
          `insert into ${table} (${Object.keys(row).join()}) values (${Object.keys(row).fill('?').join()})`,
        )
        .run(...Object.values(row)).lastInsertRowid,
    );
  const stamps = { created_at: at('11-20T08:00'), updated_at: at('11-20T08:00') };
  const role_id = db.prepare(`select id from roles where slug = 'consultant'`).get().id;
  const addUser = (name: string) =>
    insert('users', { ...stamps, name, email: `${name}@example.com`, role_id, password_hash: '' });
  function addDay(user_id: number, day: string, hours: number, figures: object) {
    const span = {
      user_id,
      project_id: 1,
      type_id: 1,
      started_at: at(`${day}T09:00`),
      ended_at: at(`${day}T09:00`) + hours * H,
    };
    const activity_id = insert('activities', { ...stamps, ...span, description: 'Trabalho', mode: 'manual' });
    const times = { seconds: hours * H, covered: hours * H, commercial: 9 * H, overlapping: 0, continued: 0 };
    insert('activity_slices', { ...span, activity_id, day: `2026-${day}`, ...times, ...figures });
  }

  // Both were created in November, and logged a long day in October. One of them closed it.
  const [open, closed] = [addUser('aberto'), addUser('fechado')];
  for (const id of [open, closed]) addDay(id, '10-06', 14, { bank: 2 * H, extra: 4 * H, night: H });
  addDay(closed, '11-03', 10, { bank: 2 * H, extra: 0, night: 0 });
  const model = db
    .prepare(`select work_days from closed_months where month = '2026-10' and user_id = 2`)
    .get();
  const days = JSON.parse(String(model.work_days)).map((day) => ({ ...day, tracked: false, inBank: false }));
  insert('closed_months', {
    user_id: closed,
    month: '2026-10',
    compensed: 0,
    work_days: JSON.stringify(days),
  });
  for (const [name, kind, skipped] of [
    ['semana', 'hours', 0],
    ['clientes', 'clients', 0],
    ['mês', 'hours', 5],
    ['outro', 'hours', 0],
  ])
    insert('imports', {
      ...stamps,
      name,
      kind,
      status: 'done',
      counts: JSON.stringify({ imported: 1, skipped }),
    });
  return { open, closed };
}

/** Through a backup, which is migrated in whichever database the tests run on. */
async function moveInto(storage, dataDir: string) {
  const file = path.join(dataDir, '../planted.tar.gz');
  const source = await openInstallation({ dataDir });
  await writeBackup(source, file).finally(source.database.close);
  const target = await openInstallation(storage);
  await restoreBackup(target, file).finally(target.database.close);
}

const [released, { remove, ...storage }] = [await createStorage(), await createStorage()];
const dataDir = unpackDataFolder(released.dataDir);
const { open, closed } = plant(dataDir);
await moveInto(storage, dataDir).finally(released.remove);
const server = await startTestServer({ ...storage, clock: () => release.now });
afterAll(() => server.stop().then(remove));
const admin = apiClient(server.url, (await server.nobody.call(session.login, { body: release.login })).token);

const rowOf = async (user_id: number, month: string) =>
  (await admin.call(hoursBank.list, { query: { user_id } })).data.find(
    (row) => row.month === `2026-${month}`,
  );
const startOf = async (id: number) => (await admin.call(employments.show, { params: { id } })).bank_starts_on;
const unsettled = async () =>
  (await admin.call(unbankedHours.list)).data.filter((row) => row.user_id === closed);

test('someone with no history loses the start date, and their BH reaches the balance', async () => {
  expect(await startOf(open)).toBeNull();
  expect(await rowOf(open, '10')).toMatchObject({ time_over: 2 * H, time_compensable: 2 * H });
});

test('someone with a closed month keeps it: the closed figures stand, and open excess before it is HE', async () => {
  expect(await startOf(closed)).toBe('2026-11-20');
  expect(await rowOf(closed, '10')).toMatchObject({
    time_over: 2 * H,
    time_extra: 4 * H,
    time_compensable: 0,
    detail: { expected: 21 * 8 * H, short: 0, night_extra: H, outside: -2 * H },
  });
  expect(await rowOf(closed, '11')).toMatchObject({ time_over: 0, time_extra: 2 * H, time_compensable: 0 });
});

test('BH that reached no balance is listed until it is settled, and is settled once', async () => {
  const body = { user_id: closed, month: '2026-10', credit: 1, reason: 'Acordo' };
  expect(await unsettled()).toMatchObject([{ month: '2026-10', seconds: 2 * H }]);
  expect(Object.keys(await admin.faults(unbankedHours.settle, { body: { ...body, reason: '' } }))).toEqual([
    'reason',
  ]);
  await admin.call(unbankedHours.settle, { body });
  expect((await admin.send(unbankedHours.settle, { body })).status).toBe(409);
  expect(await unsettled()).toEqual([]);
  expect((await rowOf(closed, '12')).time_compensable).toBe(2 * H);

  const [params] = (await admin.call(bankEntries.list, { query: { user_id: closed } })).data;
  await admin.call(bankEntries.remove, { params });
  expect(await unsettled()).toHaveLength(1);

  await admin.call(unbankedHours.settle, { body });
  await admin.call(monthClosings.reopen, { body });
  expect(await rowOf(closed, '10')).toMatchObject({ time_over: 0, time_extra: 6 * H });
  expect((await rowOf(closed, '12')).time_compensable).toBe(0);
  expect(await unsettled()).toEqual([]);
});

test('an import says when a later one may have repeated its rows without a record of which', async () => {
  const doubtful = async () =>
    (await admin.call(imports.list)).data.filter((row) => row.may_be_repeated).map((row) => row.file_name);
  expect(await doubtful()).toEqual(['semana']);
  const params = (await admin.call(imports.list)).data.find((row) => row.file_name === 'mês');
  await admin.call(imports.undo, { params });
  expect(await doubtful()).toEqual([]);
});
