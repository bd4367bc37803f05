import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { formatDuration } from '@shared/domain/duration';
import { toIso } from '@shared/domain/time';
import { inspectFile, readRows } from '.';

async function read(file, options = {}) {
  const rows = [];
  for await (const row of readRows(Buffer.from(file), 'hours', options)) if (!row.skip) rows.push(row);
  return rows;
}
const brief = ({ row, refusal }) => refusal ?? `${row.start} ${row.seconds}${row.untimed ? ' untimed' : ''}`;
const inspect = (file) => inspectFile(Buffer.from(file), 'hours');
const TIMED = 'Start date;Start time;End date;End time;Duration\n';

test.each([
  [
    'toggl_classic',
    'User,Email,Client,Project,Task,Description,Billable,Start date,Start time,End date,End time,Duration,Tags,Amount ()',
    'Ana,Ana@example.com,Alfa,Portal,,Deploy,Yes,2026-03-13,23:00:00,2026-03-14,01:00:00,02:00:00,,',
  ],
  [
    'toggl',
    'Description,Duration,Member,Email,Project,Tags,Start date,Start time,Stop date,Stop time',
    'Deploy,2:00:00,Ana,ana@example.com,Portal,-,2026-03-13,23:00:00,2026-03-14,01:00:00',
  ],
  [
    'clockify',
    'Project,Client,Description,Activity,User,Group,Email,Tags,Billable,Start Date,Start Time,End Date,End Time,Duration (h),Duration (decimal)',
    'Portal,Alfa,Deploy,Etapa,Ana,,ana@example.com,,Yes,03/13/2026,11:00:00 PM,03/14/2026,01:00:00 AM,02:00:00,2.00',
  ],
  [
    'clockify_pt',
    'Projeto,Cliente,Descrição,Tarefa,Usuário,Grupo,E-mail,Etiqueta,Faturável,Data de início,Hora de início,Data final,Hora de término,Duração (h)',
    'Portal,Alfa,Deploy,,Ana,,ana@example.com,,Sim,13/03/2026,23:00,14/03/2026,01:00,02:00:00',
  ],
  [
    'kimai',
    'Date,From,To,Duration,Name,User,E-mail,Customer,Project,Activity,Description',
    '2026-03-13,23:00,01:00,7200,Ana,ana.login,ana@example.com,Alfa,Portal,Suporte,Deploy',
  ],
])('reads %s', async (layout, header, line) => {
  const file = `${header}\n${line}\n`;
  expect(await inspect(file)).toMatchObject({ layout, rows: 1, missing: [], ambiguous_date: null });
  const row = {
    start: '2026-03-13 23:00:00',
    end: '2026-03-14 01:00:00',
    seconds: 7200,
    person: 'Ana',
    email: 'ana@example.com',
    project: 'Portal',
    description: 'Deploy',
    type: layout === 'kimai' ? 'Suporte' : null,
  };
  expect(await read(file)).toMatchObject([{ line: 2, cells: line.split(','), row }]);
});

test.each([
  ['03/04/2026;23:00;04/04/2026;01:00;02:00:00', '2026-04-03 23:00:00 7200'],
  ['04/03/2026;23:00;04/04/2026;01:00;02:00:00', '2026-04-03 23:00:00 7200'],
  ['2026-03-02;10:00:00;2026-03-02;10:12:30;12:30 min', '2026-03-02 10:00:00 750'],
  ['2 de março de 2026;9h;;10h20;1,33', '2026-03-02 09:00:00 4800'],
  ['Mar 2, 2026;12:00 AM;;12:30 p.m.;', '2026-03-02 00:00:00 45000'],
  ['seg, 02-mar-26;22:00;;24:00;2h', '2026-03-02 22:00:00 7200'],
  ['46083;0,375;46083;0,5;0,125', '2026-03-02 09:00:00 10800'],
  ['2026-03-02T12:00:00Z;;2026-03-02T10:00:00-03:00;;', '2026-03-02 09:00:00 3600'],
  ['2026-03-02;09:00;;11:00;26:00', '2026-03-02 09:00:00 93600'],
  ['2026-03-02;09:00;;09:30;00:30:20', '2026-03-02 09:00:00 1820'],
  ['2018-11-03;23:00;2018-11-04;02:00;02:00:00', '2018-11-03 23:00:00 7200'],
  ['2026-03-02;;;;1h 30min', '2026-03-02 00:00:00 5400 untimed'],
  ['2026-03-02;;;;90', /Duração ambígua/],
  ['2026-03-02;09:00;2026-03-02;10:00;02:00:00', /não confere.*01:00:00/],
  ['2026-03-02;09:00;;05:00;', /anterior ao início/],
  ['2026-03-02;09:00;-;-;-', /em andamento/],
  ['2026-03-02;09:00;;09:00;0', /é zero/],
  ['30/02/2026;09:00;;10:00;', /Data de início inválida/],
  ['2026-03-02;25:00;;10:00;', /Hora de início inválida/],
  ['2026-03-02;09:00;;10:00;#REF!', /#REF!/],
])('%s gives %s', async (line, expected) => {
  const [result] = (await read(`${TIMED}${line}\n`)).map(brief);
  expect(result).toMatch(typeof expected === 'string' ? new RegExp(`^${expected}$`) : expected);
});

describe('day and month', () => {
  const file = 'Data;Horas\n03/04/2026;1,5\n';

  test('are asked for when nothing settles them', async () => {
    expect(await inspect(file)).toMatchObject({ date_order: null, ambiguous_date: '03/04/2026' });
    await expect(read(file)).rejects.toThrow('dia/mês ou mês/dia');
    expect((await read(file, { date_order: 'mdy' })).map(brief)).toEqual([
      '2026-03-04 00:00:00 5400 untimed',
    ]);
  });

  test('are settled by the last of many rows', async () => {
    const long = `${file}${'03/04/2026;1\n'.repeat(25_000)}03/25/2026;1\n`;
    expect(await inspect(long)).toMatchObject({ date_order: 'mdy', ambiguous_date: null, rows: 25_002 });
  });

  test('are asked for when the file has both orders', async () => {
    expect((await inspect(`${file}25/03/2026;1\n03/25/2026;1\n`)).ambiguous_date).toBe('03/04/2026');
  });
});

test.each(['1234', '1.234', '1 234', '#1234 2 erros'])('reads the ticket %s', async (cell) => {
  expect(await read(`Data;Horas;Ticket\n2026-03-02;2.5E-01;${cell}\n---;---\n`)).toMatchObject([
    { row: { ticket: 1234, seconds: 900 } },
  ]);
});

test('any sheet is read through a column map, even one without a header', async () => {
  const file = '2026-03-02;2\n2026-03-03;3\n';
  expect(await inspect(file)).toMatchObject({
    headers: ['Coluna 1', 'Coluna 2'],
    missing: ['Data de início', 'Hora de término ou Duração'],
  });
  await expect(read(file)).rejects.toThrow('Faltam colunas');
  await expect(read(file, { columns: { start_date: 0, duration: 2 } })).rejects.toThrow('Duração');
  expect(
    (await read(file, { columns: { start_date: 0, duration: 1 } })).map(({ row }) => row.seconds),
  ).toEqual([7200, 10_800]);
});

test('a stray quote, a stray separator and a cut each cost only their own row', async () => {
  const rows = await read(
    'Data,Horas,Descrição\n2026-03-02,1,"Já" feito\n2026-03-03,1,5,b\n2026-03-04,2,"c"\n2026-03-05,1,d\n2026-03-06,1',
  );
  expect(rows.map(({ line, row, refusal }) => `${line} ${row?.description ?? refusal}`)).toEqual([
    expect.stringMatching(/^2 .*aspas/),
    expect.stringMatching(/^3 .*mais colunas/),
    '4 c',
    '5 d',
    expect.stringMatching(/^6 .*cortado/),
  ]);
});

test('rows that span lines survive the edges of the parsing window', async () => {
  const rows = await read(`Data;Horas;Descrição\n${'2026-03-02;1;"a\n""b"";c"\n'.repeat(12_000)}`);
  expect(new Set(rows.map(({ row }) => row?.description))).toEqual(new Set(['a\n"b";c']));
  expect([rows.length, rows.at(-1).line]).toEqual([12_000, 12_001]);
});

test('however a file is saved, it gives the same hours', async () => {
  const entry = fc.record({
    start: fc.integer({ min: 1_600_000_000, max: 1_800_000_000 }),
    seconds: fc.integer({ min: 1, max: 200_000 }),
    description: fc.stringMatching(/^[a-zçã][a-zé ,;"\t\n]{0,12}[a-z]$/),
  });
  const style = fc.record({
    delimiter: fc.constantFrom(';', ',', '\t'),
    newline: fc.constantFrom('\n', '\r\n'),
    encoding: fc.constantFrom(['utf8', ''], ['utf8', '\uFEFF'], ['utf16le', '\uFEFF'], ['latin1', '']),
    day: fc.constantFrom('$1-$2-$3', '$3/$2/$1', '$3.$2.$1'),
    header: fc.constantFrom(
      'Data de início|Hora de início|Data final|Hora final|Duração|Descrição',
      ' DATA INICIO |hora_inicio|Data Fim|HORA FIM|duracao|DESCRICAO',
    ),
    title: fc.constantFrom([], [['Relatório de horas'], ['Período', '01/03/2026', '31/03/2026'], []]),
    footer: fc.constantFrom(
      [],
      [
        ['', '', ''],
        ['Total', '', '', '', '10:00:00', ''],
      ],
    ),
    hint: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(entry, { minLength: 1 }), style, async (entries, saved) => {
    const cells = (instant) => [
      toIso(instant)
        .slice(0, 10)
        .replace(/(.+)-(.+)-(.+)/, saved.day),
      toIso(instant).slice(11, 19),
    ];
    const body = entries.map(({ start, seconds, description }) => [
      ...cells(start),
      ...cells(start + seconds),
      formatDuration(seconds),
      description,
    ]);
    const table = Papa.unparse([...saved.title, saved.header.split('|'), ...body, ...saved.footer], {
      delimiter: saved.delimiter,
      newline: saved.newline,
    });
    const [encoding, mark] = saved.encoding;
    const file = Buffer.from(
      mark + (saved.hint ? `sep=${saved.delimiter}${saved.newline}` : '') + table,
      encoding,
    );
    expect((await read(file, { date_order: 'dmy' })).map(({ row }) => row)).toMatchObject(
      entries.map((each) => ({ ...each, start: toIso(each.start).slice(0, 19).replace('T', ' ') })),
    );
  });
  await fc.assert(property, { seed: 9, numRuns: 150 });
});

test('whatever the cells hold, a row is read, or left out with a reason', async () => {
  const cell = fc.oneof(
    fc.stringMatching(/^[\d:/.,h -]{0,12}$/),
    fc.constantFrom('2026-03-02', '09:00', '9'.repeat(30)),
  );
  const property = fc.asyncProperty(fc.array(cell, { minLength: 4, maxLength: 4 }), async (cells) => {
    const file = Buffer.from(`${TIMED}2026-03-02;${cells.join(';')}\n`);
    const [{ row, refusal, skip }] = await Array.fromAsync(readRows(file, 'hours', { date_order: 'dmy' }));
    expect(row ? row.seconds > 0 : (refusal ?? skip).length > 0).toBe(true);
  });
  await fc.assert(property, { seed: 9, numRuns: 300 });
});
