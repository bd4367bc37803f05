import { readFileSync } from 'node:fs';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { imports } from '@shared/api/imports/imports';
import { audit } from '@shared/api/platform/audit';
import { activities } from '@shared/api/work/activities';
import { employments } from '@shared/api/work/employments';
import { download } from '../../support/api-client';
import { H, officeForFile, work } from '../../support/hours-office';
import { CREATE_MISSING, draftOf, importFile } from '../../support/imports';

const { admin, consultant, bankRow, close } = await officeForFile();

const sheet = (name) => readFileSync(`tests/api/imports/sheets/${name}.csv`);
const preview = async (api, file, body = {}) =>
  api.call(imports.preview, { params: await draftOf(api, 'hours', file), body });
const rowsOf = async ({ id }) => {
  const query = {
    user_id: id,
    timestamp_start: '2026-01-01',
    timestamp_end: '2026-12-31',
    sort: 'timestamp_start:asc',
  };
  return (await admin.call(activities.list, { query })).data;
};
const hoursOf = async (user) =>
  (await rowsOf(user)).map((row) => `${row.timestamp_start.slice(8, 16)}-${row.timestamp_end.slice(11, 16)}`);
const timesheet = (...rows) => ['Data;Entrada;Saída;Descrição', ...rows].join('\n');
const undo = (params) => admin.call(imports.undo, { params });
const bankStart = async (params) => (await admin.call(employments.show, { params })).bank_starts_on;

test.for(['hours-break', 'hours-lunch', 'hours-two-pairs'])('%s is nine hours, once', async (name) => {
  const body = { ...CREATE_MISSING, default_user_id: (await consultant()).id };
  expect(await importFile(admin, 'hours', sheet(name), body)).toMatchObject({ seconds: 9 * H, refused: 0 });
  expect(await importFile(admin, 'hours', sheet(name), body)).toMatchObject({ imported: 0, skipped: 2 });
});

test('first and last names in separate columns are two people', async () => {
  const [one, other] = [await consultant('Pessoa Fictícia'), await consultant('Pessoa Inventada')];
  await importFile(admin, 'hours', sheet('hours-first-last-name'), {
    ...CREATE_MISSING,
    default_user_id: one.id,
  });
  expect(await rowsOf(one)).toMatchObject([{ time_total: 2 * H, description: 'Ajustes', billable: 0 }]);
  expect(await rowsOf(other)).toMatchObject([{ time_total: 3 * H }]);
});

test('the review lists what is left out, and asks about unknown clock times', async () => {
  const { unused_columns, outcome } = await preview(admin, sheet('folha-de-ponto'));
  expect(unused_columns).toMatchObject([{ header: 'Saldo', rows: 3, clock_times: false }]);
  expect(outcome).toMatchObject({ imported: 6, seconds: 25 * H, refused: 0, lacking: { project: 4 } });
  expect(outcome.skipped_rows.slice(4)).toEqual([
    { line: 11, reason: 'Dia sem horas' },
    { line: 12, reason: 'Dia sem trabalho: "FERIADO"' },
    { line: 13, reason: 'Dia sem trabalho: "Folga"' },
    { line: 15, reason: 'Dia sem trabalho: "Atestado"' },
    { line: 16, reason: 'Linha de totais' },
    { line: 18, reason: 'Texto sem data nem horas' },
  ]);

  const params = await draftOf(
    admin,
    'hours',
    'Data;Entrada;Saída;Médico;Tipo\n15/09/2026;8h;18h;10:00;Raro',
  );
  expect(await admin.call(imports.preview, { params, body: {} })).toMatchObject({ outcome: null });
  expect(await admin.faults(imports.confirm, { params, body: {} })).toHaveProperty('ignored_columns');
  expect(
    (await admin.call(imports.preview, { params, body: { ignored_columns: [3] } })).outcome,
  ).toMatchObject({
    unused_values: [{ reason: expect.stringContaining('Tipo "Raro"'), rows: 1 }],
  });
});

test('a corrected end updates the activity, stays against the older file, and is undone', async () => {
  const user = await consultant();
  const week = timesheet('16/03/2026;09:00;11:00;Análise');
  const month = timesheet('16/03/2026;09:00;11:30;Análise', '23/03/2026;09:00;10:00;Testes');
  await importFile(user, 'hours', week);
  expect((await preview(user, month, { keep_stored: true })).outcome).toMatchObject({
    imported: 1,
    updated: 0,
    skipped: 1,
    updates: [{ line: 2, change: expect.stringMatching(/de 09:00–11:00 .* para 09:00–11:30/) }],
  });
  expect(
    await importFile(user, 'hours', month, { confirmed: { imported: 1, updated: 0, seconds: H } }),
  ).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('A atualizar: era 0, agora é 1'),
  });
  const second = await importFile(user, 'hours', month);
  expect(second).toMatchObject({ imported: 1, updated: 1 });
  expect(await importFile(user, 'hours', week)).toMatchObject({ updated: 0, skipped: 1 });
  expect((await rowsOf(user)).map((row) => row.time_total)).toEqual([2.5 * H, H]);
  const query = { subject: 'activities', record_id: (await rowsOf(user))[0].id };
  expect(await admin.call(audit.list, { query })).toMatchObject({ total: 2 });
  await undo(second);
  expect(await hoursOf(user)).toEqual(['16 09:00-11:00']);
});

test('a day stored without its break is corrected whole, or kept whole', async () => {
  const user = await consultant();
  await importFile(user, 'hours', timesheet('16/03/2026;08:00;18:00;Suporte'));
  const file = 'Data;Entrada;Saída;Intervalo;Descrição\n16/03/2026;08:00;18:00;01:00;Suporte';
  await importFile(user, 'hours', file, { keep_stored: true });
  expect(await hoursOf(user)).toEqual(['16 08:00-18:00']);
  await importFile(user, 'hours', file);
  expect(await hoursOf(user)).toEqual(['16 08:00-12:00', '16 13:00-18:00']);
  expect((await preview(user, timesheet('16/03/2026;08:00;17:00;Suporte'))).outcome.refusals).toMatchObject([
    { reason: expect.stringContaining('mais de uma atividade') },
  ]);
  await close(user, '03');
  expect(await importFile(user, 'hours', timesheet('16/03/2026;08:00;11:00;Suporte'))).toMatchObject({
    updated: 0,
    refused: 1,
  });
});

test('a corrected duration replaces the imported one, and a later edit blocks undoing it', async () => {
  const user = await consultant();
  await importFile(user, 'hours', 'Data;Horas;Descrição\n16/03/2026;2;Análise');
  const params = await importFile(user, 'hours', 'Data;Horas;Descrição\n16/03/2026;2,5;Análise');
  expect(await hoursOf(user)).toEqual(['16 08:00-10:30']);
  await user.call(activities.update, {
    params: (await rowsOf(user))[0],
    body: { timestamp_end: '2026-03-16 11:00:00' },
  });
  expect(await admin.send(imports.undo, { params })).toMatchObject({ status: 409 });
});

test('undoing the first of two imports keeps what they share, until the second is undone too', async () => {
  const user = await consultant();
  const body = { ...CREATE_MISSING, default_user_id: user.id };
  const file = (...days) =>
    [
      'Data;Entrada;Saída;Cliente;Projeto',
      ...days.map((day) => `${day}/03/2026;09:00;10:00;Loja;Caixa`),
    ].join('\n');
  const first = await importFile(admin, 'hours', file(16, 17), body);
  const second = await importFile(admin, 'hours', file(17, 18), body);
  await undo(first);
  expect(await hoursOf(user)).toEqual(['17 09:00-10:00', '18 09:00-10:00']);
  await undo(second);
  expect(await hoursOf(user)).toEqual([]);
  expect((await preview(admin, file(16), body)).outcome.created).toMatchObject({ clients: 1, projects: 1 });
});

test('a name mapped in an earlier import is shown, and can be changed', async () => {
  const [wrong, right] = [await consultant(), await consultant()];
  const file = (day) => `Nome;Data;Horas\nApelido;${day}/03/2026;1`;
  await importFile(admin, 'hours', file(16), { people: [{ key: 'apelido', user_id: wrong.id }] });
  expect((await preview(admin, file(17))).outcome.unknown_people).toMatchObject([
    { remembered_id: wrong.id },
  ]);
  await importFile(admin, 'hours', file(17), { people: [{ key: 'apelido', user_id: right.id }] });
  await importFile(admin, 'hours', file(18));
  expect([(await rowsOf(wrong)).length, (await rowsOf(right)).length]).toEqual([1, 2]);
});

test('history stays out of the bank unless asked for, and never moves its start earlier', async () => {
  const user = await consultant();
  await work(user, '06-10', '08:00', '17:00');
  const before = await bankStart(user);
  const april = timesheet('14/04/2026;08:00;18:00;Antigo');
  expect((await preview(user, april)).outcome.history).toMatchObject([
    { seconds: 10 * H, bank_starts_on: '2026-04-15' },
  ]);
  const params = await importFile(user, 'hours', april);
  expect(await bankStart(user)).toBe('2026-04-15');
  expect(await bankRow(user, '06')).toMatchObject({ time_compensable: H });

  const march = await importFile(user, 'hours', timesheet('17/03/2026;08:00;18:00;Antigo'), {
    bank_history: true,
  });
  expect(await bankStart(user)).toBe('2026-04-15');
  await undo(params);
  expect(await bankStart(user)).toBe('2026-04-15');
  await undo(march);
  expect(await bankStart(user)).toBe(before);

  await importFile(user, 'hours', april, { bank_history: true });
  expect(await bankRow(user, '06')).toMatchObject({ time_compensable: 3 * H });
});

test('a tab for each person is one import, whose lists name the tab', async () => {
  const [ana, rui] = [await consultant('Ana das Abas'), await consultant('Rui das Abas')];
  const tab = (name, ...rows) => ({ name, rows: [['Data', 'Entrada', 'Saída'], ...rows] });
  const file = await writeXlsx({
    sheets: [
      { name: 'Resumo', rows: [['Pessoa', 'Total']] },
      tab(ana.name, ['16/03/2026', '09:00', '11:00']),
      tab(rui.name, ['16/03/2026', '09:00', '11:00'], ['17/03/2026', '09:00', 'tarde']),
    ],
  });
  expect(await preview(admin, file)).toMatchObject({
    read_sheets: [ana.name, rui.name],
    outcome: { refusals: [{ sheet: rui.name, line: 3 }] },
  });
  const params = await importFile(admin, 'hours', file);
  expect([await hoursOf(ana), await hoursOf(rui)]).toEqual([['16 09:00-11:00'], ['16 09:00-11:00']]);
  const refused = await download((await admin.call(imports.refused, { params })).url);
  expect(String(refused)).toMatch(/Rui das Abas;3;.*;17\/03\/2026;09:00;tarde/);
});

test('a duration with no start is never night work, even once corrected or put back', async () => {
  const user = await consultant();
  const night = async () => (await bankRow(user, '03')).detail.night;
  await importFile(user, 'hours', 'Data;Horas;Descrição\n16/03/2026;15;Virada');
  expect(await night()).toBe(0);
  await importFile(user, 'hours', 'Data;Horas;Descrição\n16/03/2026;17;Virada');
  expect(await night()).toBe(0);
  const timed = await importFile(user, 'hours', timesheet('16/03/2026;08:00;23:00;Virada'));
  expect(await night()).toBe(H);
  await undo(timed);
  expect(await night()).toBe(0);
});
