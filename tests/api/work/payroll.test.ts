import { expect, test } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { employments } from '@shared/api/work/employments';
import { bankEntries } from '@shared/api/work/hours-bank';
import { payroll } from '@shared/api/work/payroll';
import { workPolicies } from '@shared/api/work/work-policies';
import { payrollQuantity } from '@shared/domain/payroll';
import { download } from '../../support/api-client';
import { H, officeForFile, POLICY, work } from '../../support/hours-office';
import { readPdf } from '../../support/pdf';
import { readSheet } from '../../support/spreadsheet';

const { server, admin, manager, consultant, close } = await officeForFile();

const ana = await consultant('Ana Araújo');
const terms = { hired_on: '2026-03-09', left_on: '2026-03-17', payroll_code: '0042' };
await manager.call(employments.update, { params: ana, body: terms });
for (const [day, from, to] of [
  ['09', '08:00', '19:30'],
  ['10', '09:00', '17:00'],
  ['10', '22:00', '02:00'],
  ['11', '09:00', '16:00'],
  ['14', '09:00', '10:00'],
  ['15', '09:00', '09:20'],
])
  await work(ana, `03-${day}`, from, to);
await manager.call(absences.create, {
  body: { user_id: ana.id, kind: 'sick_leave', starts_on: '2026-03-13', ends_on: '2026-03-16' },
});
await manager.call(bankEntries.create, {
  body: { user_id: ana.id, day: '2026-03-31', kind: 'payout', seconds: -H, reason: 'Acordo' },
});

const query = { month: '2026-03' };
const statement = async (user, asked = {}) =>
  readPdf(await download((await user.call(payroll.statement, { query: { ...query, ...asked } })).url));

const listOf = (month) => manager.call(payroll.list, { query: { month: `2026-${month}`, perPage: 100 } });
const rowsOf = async (user, month) => (await listOf(month)).data.filter((row) => row.user_id === user.id);

test('an open month is not exported, and its statement says that it may change', async () => {
  expect(await manager.call(payroll.list, { query })).toMatchObject({ data: [], pending: [{ id: ana.id }] });
  expect(await manager.send(payroll.list, { query: { ...query, export: 'csv' } })).toMatchObject({
    status: 409,
    body: { message: 'Antes de exportar, feche o mês 03/2026 de Ana Araújo.' },
  });
  expect(await statement(ana)).toContain('Prévia');
});

test('a closed month has a row for each event, with the dates of time not worked', async () => {
  await close(ana, '03');
  const rows = await readSheet(await manager.exported(payroll.list, 'xlsx', { query }));
  expect(rows[0]).toMatchObject({
    Competência: '03/2026',
    Matrícula: '0042',
    Nome: 'Ana Araújo',
    'Dias de trabalho do mês': 26,
    'Dias de descanso do mês': 5,
  });
  expect(rows.map((row) => [row.Evento, row['Horas (decimal)'], row.Datas])).toEqual([
    ['HE em dia útil', 3.5, null],
    ['HE no sábado', 1, null],
    ['HE em domingo ou feriado', 0.33, null],
    ['Horas noturnas, de relógio', 4, null],
    ['Horas noturnas, reduzidas', 4.57, null],
    ['HE noturnas', 2, null],
    ['Faltas', 16, '12/03/2026, 17/03/2026'],
    ['Atrasos', 1, '11/03/2026'],
    ['Atestados', 16, '13/03/2026, 16/03/2026'],
    ['Horas creditadas no banco', 4, null],
    ['Pagamento do banco de horas', 1, null],
  ]);
});

test("the file follows the accountant's codes and format, and keeps leading zeros", async () => {
  await manager.call(payroll.saveSettings, { body: { extra_business_code: '0150', night_listed: 0 } });
  await manager.call(payroll.saveSettings, { body: { hours_format: 'clock' } });
  expect(await manager.call(payroll.settings)).toMatchObject({ extra_business_code: '0150', late_listed: 1 });
  const csv = String(await manager.exported(payroll.list, 'csv', { query }));
  expect(csv).toContain('\r\n03/2026;0042;Ana Araújo;0150;HE em dia útil;3,30;;;26;5\r\n');
  expect(csv).not.toContain('de relógio');
  expect([payrollQuantity(2 * H - 20, 'clock'), payrollQuantity(2 * H - 20, 'decimal')]).toEqual([2, 1.99]);
});

test("bad input names its field, and no two people share an employee's code", async () => {
  const params = await consultant();
  for (const [endpoint, input, field] of [
    [payroll.saveSettings, { body: { late_code: '=1+1' } }, 'late_code'],
    [payroll.saveSettings, { body: { hours_format: 'romano' } }, 'hours_format'],
    [payroll.list, { query: { month: '2026-13' } }, 'month'],
    [payroll.statement, { query: {} }, 'month'],
    [employments.update, { params, body: { payroll_code: '0042' } }, 'payroll_code'],
  ] as const)
    expect(Object.keys(await manager.faults(endpoint, input))).toEqual([field]);
});

test("a statement has the days, the totals and the balance, and is its person's or a manager's to read", async () => {
  const text = await statement(ana);
  for (const line of [
    'Ana Araújo · Matrícula 0042 · Mês fechado',
    'BH 04:00:00 Compensadas 00:00:00 Pagamento em 31/03/2026: Acordo -01:00:00 Saldo final 03:00:00',
    'Horas noturnas, reduzidas 04:34:17',
    '10/03 ter 08:00:00 12:00:00 02:00:00 02:00:00',
  ])
    expect(text).toContain(line);
  expect(await statement(manager, { user_id: ana.id })).toContain('Saldo final 03:00:00');
  const colleague = await consultant();
  expect((await colleague.send(payroll.statement, { query: { ...query, user_id: ana.id } })).status).toBe(
    403,
  );
  expect((await manager.send(payroll.statement, { query: { ...query, user_id: 9999 } })).status).toBe(404);
});

test('a short day that came off the bank is not also an absence', async () => {
  const user = await consultant();
  await manager.call(employments.update, { params: user, body: { hired_on: '2026-04-29' } });
  await admin.call(workPolicies.create, {
    body: { ...POLICY, starts_on: '2026-04-30', debits_short_days: 1 },
  });
  await close(user, '04');
  expect(await rowsOf(user, '04')).toMatchObject([
    { event: 'missing', seconds: 8 * H, days: ['2026-04-29'] },
    { event: 'compensation', seconds: 8 * H, days: ['2026-04-30'] },
  ]);
});

test('nobody employed is missing from the file, whatever they recorded', async () => {
  const [silent, regular, owner] = [await consultant(), await consultant(), await consultant()];
  const clerk = await server.signedIn(['clients.index']);
  const days = { hired_on: '2026-02-02', left_on: '2026-02-02' };
  for (const params of [silent, regular, clerk])
    await manager.call(employments.update, { params, body: days });
  await work(regular, '02-02', '09:00', '17:00');
  await close(regular, '02');
  expect((await listOf('02')).pending).toMatchObject([{ id: silent.id }]);
  await close(silent, '02');
  const file = await readSheet(await manager.exported(payroll.list, 'xlsx', { query: { month: '2026-02' } }));
  expect(Object.fromEntries(file.map((row) => [row.Nome, row.Evento]))).toEqual({
    [silent.name]: 'Faltas',
    [regular.name]: 'Sem ocorrências',
    [clerk.name]: 'Sem registros, com o mês aberto',
  });
  expect(await rowsOf(owner, '05')).toMatchObject([{ event: 'unrecorded', quantity: 0 }]);
  expect((await listOf('05')).pending).not.toContainEqual(expect.objectContaining({ id: owner.id }));
});
