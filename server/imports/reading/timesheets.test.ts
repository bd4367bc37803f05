import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inspectFile, readRows } from '.';

const read = (file, options = {}) => Array.fromAsync(readRows(Buffer.from(file), 'hours', options));
const brief = ({ row, refusal, skip }) =>
  refusal ?? skip ?? `${row.start.slice(11, 16)}-${row.end.slice(11, 16)}`;
const stretches = async (file, options = {}) =>
  (await read(file, options))
    .filter(({ skip }) => !skip)
    .map(
      (line) =>
        line.refusal ?? `${line.row.person?.split(' ')[1]} ${line.row.start.slice(0, 10)} ${brief(line)}`,
    );
const sheet = (name) => readFileSync(`tests/api/imports/sheets/${name}.csv`, 'utf8');

const DAY = '08:00-12:00 13:00-18:00';

test.each([
  ['Entrada;Saída;Intervalo', '08:00;18:00;01:00', DAY],
  ['Entrada;Saída;Almoço;Total', '8h;18h;1;9', DAY],
  ['Início;Fim;Pausa;Total', '08:00;18:00;60;10:00', DAY],
  ['Start;End;Break', '8:00 AM;6:00 PM;1h', DAY],
  ['Entrada;Intervalo;Saída', '08:00;12:00 às 13:00;18:00', DAY],
  ['Entrada;Almoço;Retorno;Saída', '08:00;12:00;13:00;18:00', DAY],
  ['Entrada;Saída;Retorno;Saída', '0800;1200;1300;1800', DAY],
  ['Entrada;Saída;Saída p/ almoço;Volta do almoço', '08:00;18:00;12:00;13:00', DAY],
  ['Entrada;Entrada almoço;Saída almoço;Saída', '08:00;12:00;13:00;18:00', DAY],
  ['Entrada manhã;Saída manhã;Entrada tarde;Saída tarde;Intervalo', '08:00;12:00;13:00;18:00;01:00', DAY],
  ['1ª Entrada;1ª Saída;2ª Entrada;2ª Saída', '08:00;12:00;13:00;18:00', DAY],
  ['E1;E2;S1;S2', '08:00;13:00;12:00;18:00', DAY],
  ['Saída 2;Entrada 2;Saída 1;Entrada 1', '18:00;13:00;12:00;08:00', DAY],
  ['Entrada;Saída;Almoço;Café', '08:00;18:00;01:00;00:15', '08:00-12:00 13:15-18:00'],
  ['Entrada;Saída;Intervalo', '22:00;06:00;01:00', '22:00-01:30 02:30-06:00'],
  ['Entrada;Saída;Intervalo', '08:00;14:00;sem', '08:00-14:00'],
  ['Entrada;Saída;Intervalo;Total', '08:00;18:00;1,30;8:30', '08:00-12:00 13:30-18:00'],
  ['Entrada;Saída almoço;Volta almoço;Saída', '08:00;;;12:00', '08:00-12:00'],
  ['Entrada;Saída almoço;Volta almoço;Saída', '08:00;00:00;00:00;12:00', '08:00-12:00'],
  ['Entrada;Saída;Entrada;Saída', '16:00;00:00;00:00;00:00', '16:00-00:00'],
  ['Entrada;Saída;Entrada;Saída', '08:00;12:00;13:00;', /Falta um horário/],
  ['Entrada;Saída;Entrada;Saída', '8:00;12:00;1:00;6:00', /fora de ordem/],
  ['Entrada;Saída;Entrada;Saída;Total', '08:00;12:00;13:00;18:00;08:00', /não confere.*09:00/],
  ['Entrada;Saída;Intervalo', '08:00;18:00;1,30', /ambíguo/],
  ['Entrada;Saída;Almoço', '07:00;20:00;12:00', /parece um horário/],
  ['Entrada;Saída;Intervalo', '08:00;09:00;01:00', /não cabe/],
  ['Entrada;Saída;Obs', '08:00;12:00;Feriado', '08:00-12:00'],
  ['Horas;Descrição', '8;Férias', /tem horas, mas diz "Férias"/],
  ['Horas;Descrição', ';Reunião', /Falta a duração/],
])('%s with %s gives %s', async (header, cells, expected) => {
  const result = (await read(`Data;${header}\n15/09/2026;${cells}\n`)).map(brief).join(' ');
  expect(result).toMatch(typeof expected === 'string' ? new RegExp(`^${expected}$`) : expected);
});

const SHEETS = {
  'folha-de-ponto': [
    'Fictícia 2026-09-03 08:00-12:00',
    'Fictícia 2026-09-03 13:00-17:00',
    'Fictícia 2026-09-04 08:10-12:00',
    'Fictícia 2026-09-04 13:00-18:10',
    'Fictícia 2026-09-05 08:00-12:00',
    'Fictícia 2026-09-09 13:00-17:00',
  ],
  'plantao-noturno': [
    'Fictícia 2026-08-30 22:00-02:00',
    'Fictícia 2026-08-31 03:00-06:00',
    'Fictícia 2026-08-31 22:00-23:30',
    'Fictícia 2026-09-01 00:30-06:00',
    'Fictícia 2026-09-02 19:00-07:00',
  ],
  'equipe-em-blocos': [
    'Fictícia 2026-09-01 09:00-12:00',
    'Fictícia 2026-09-01 13:00-18:00',
    'Fictícia 2026-09-02 09:00-12:00',
    'Fictícia 2026-09-02 14:00-16:30',
    'Inventada 2026-09-01 13:00-16:00',
    'Inventada 2026-09-01 16:15-19:15',
  ],
  'tres-pares': [
    'Fictícia 2026-09-01 08:00-12:00',
    'Fictícia 2026-09-01 13:00-17:00',
    'Fictícia 2026-09-01 19:00-21:00',
    'Fictícia 2026-09-02 08:00-12:00',
    'Fictícia 2026-09-02 13:00-17:00',
    'Inventada 2026-09-01 09:00-12:00',
    'Inventada 2026-09-01 13:00-18:00',
  ],
};

describe.each(Object.entries(SHEETS))('%s', (name, expected) => {
  const rows = Papa.parse<string[]>(sheet(name), { delimiter: ';' }).data;

  test('accounts for every line that is not the header', async () => {
    const accounted = new Set((await read(sheet(name))).map(({ line }) => line));
    const others = rows.filter((cells, index) => cells.some(Boolean) && !accounted.has(index + 1));
    expect(others).toHaveLength(name === 'folha-de-ponto' ? 2 : 1);
  });

  test('gives the same hours however it is saved', async () => {
    const style = fc.record({
      delimiter: fc.constantFrom(';', ',', '\t'),
      newline: fc.constantFrom('\n', '\r\n'),
      quotes: fc.boolean(),
      encoding: fc.constantFrom('utf8', 'latin1'),
      margin: fc.constantFrom([], ['']),
      pad: fc.constantFrom('', ' '),
    });
    const property = fc.asyncProperty(style, async ({ encoding, margin, pad, ...format }) => {
      const text = Papa.unparse(
        rows.map((cells) => [...margin, ...cells.map((cell) => cell + pad)]),
        format,
      );
      expect(await stretches(Buffer.from(text, encoding))).toEqual(expected);
    });
    await fc.assert(property, { seed: 9, numRuns: 20 });
    expect(await stretches(await writeXlsx({ sheets: [{ name: 'Ponto', rows }] }))).toEqual(expected);
  });
});

test('clock times in unknown columns are asked about', async () => {
  const file = 'Data;Entrada;Saída;Foi ao banco;Voltou;Saldo\n15/09/2026;08:00;18:00;10:00;11:00;01:00\n';
  expect((await inspectFile(Buffer.from(file), 'hours')).unplaced).toMatchObject([
    { column: 3 },
    { column: 4 },
  ]);
  await expect(read(file)).rejects.toThrow('4 ("Foi ao banco"), 5 ("Voltou")');
  expect((await read(file, { ignored_columns: [3, 4] })).map(brief)).toEqual(['08:00-18:00']);
  const columns = { start_date: 0, start_time: 1, end_time: 3, start_time_2: 4, end_time_2: 2 };
  expect((await read(file, { columns })).map(brief)).toEqual(['08:00-10:00', '11:00-18:00']);
});

test('days with no month, or that run into another, are asked about', async () => {
  const days = async (file, options) =>
    (await read(file, options)).flatMap(({ row }) => row?.start.slice(0, 10) ?? []);
  const file = 'Dia;Horas\n30;8\n31;8\n1;8\n';
  await expect(read(file)).rejects.toThrow('Informe o mês');
  await expect(read(`Competência: 09/2026;\n${file}`)).rejects.toThrow('Informe o mês');
  expect(await days(file, { month: '2026-12' })).toEqual(['2026-12-30', '2026-12-31', '2027-01-01']);
  const blocks = `Mês: 09/2026;\n${file}Mês: 10/2026;\n21;8\n`;
  expect(await days(blocks, { month: '2026-08' })).toEqual([
    '2026-08-30',
    '2026-08-31',
    '2026-09-01',
    '2026-09-21',
  ]);
  expect(await days('Mês: Janeiro/2027;\nDia;Horas\n28/12;8\n4/jan;8\n')).toEqual([
    '2026-12-28',
    '2027-01-04',
  ]);
  expect((await stretches('Dia;Horas\n1;8\n30;8\n2;8\n', { month: '2026-09' })).at(-1)).toContain(
    'recomeçam',
  );
  expect(await stretches('Dia;Semana;Horas\n1;ter;8\n', { month: '2026-10' })).toEqual([
    expect.stringContaining('dia da semana não confere'),
  ]);
});

test('a chosen user outranks one name at the top, but never merges two', async () => {
  const options = { person_chosen: true };
  expect((await read(sheet('folha-de-ponto'), options)).find(({ row }) => row).row.person).toBeNull();
  expect(await stretches(sheet('equipe-em-blocos'), options)).toEqual(SHEETS['equipe-em-blocos']);
});

test.each([
  ['Data;Entrada;Saída;Obs', 'Nome: Pessoa Inventada;08:00;17:00;Carga horária: 8h', ''],
  ['Nome;Data;Entrada;Saída', 'Pessoa Inventada;;;', ';'],
])('under %s, the row %s names those below', async (header, title, indent) => {
  const row = `${indent}15/09/2026;08:00;12:00\n`;
  expect(await stretches(`Nome: Pessoa Fictícia;\n${header}\n${row}${title}\n${row}`)).toEqual([
    'Fictícia 2026-09-15 08:00-12:00',
    'Inventada 2026-09-15 08:00-12:00',
  ]);
});

describe('dates in parts', () => {
  const days = async (file, options = {}) =>
    (await read(file, options)).map(({ row, refusal, skip }) => refusal ?? skip ?? row.start.slice(0, 10));

  test.each([
    ['Dia;Mês;Ano;Horas\n3;4;2026;8\n30;12;25;8', ['2026-04-03', '2025-12-30']],
    ['Ano;Mês;Dia;Horas\n2026;Março;31;8\n;abr;1;8\n;;2;8', ['2026-03-31', '2026-04-01', '2026-04-02']],
    ['Mês/Ano;Dia;Horas\n03/2026;2;8\nAbril/2026;2;8', ['2026-03-02', '2026-04-02']],
    ['Data;Ano;Horas\n31/12;2025;8\n02/01;2026;8', ['2025-12-31', '2026-01-02']],
    ['Data;Mês;Horas\n21/08/2026;Setembro;8', ['2026-08-21']],
    [
      'Dia;Mês;Ano;Horas\n3;Outono;2026;8\n3;4;226;8\n31;4;2026;8\n3;13;2026;8',
      Array(4).fill(expect.stringMatching(/inválid/)),
    ],
  ])('%j', async (file, expected) => {
    expect(await days(file)).toEqual(expected);
  });

  test('with no year, it is asked', async () => {
    const file = 'Dia;Mês;Horas\n30;12;8\n2;1;8';
    await expect(read(file)).rejects.toThrow('incompleta');
    expect(await days(file, { month: '2025-12' })).toEqual(['2025-12-30', '2026-01-02']);
  });
});

describe('a workbook with several tabs', () => {
  const workbook = (names, day = '13') =>
    writeXlsx({
      sheets: names.map((name) => ({
        name,
        rows: [
          ['Dia', 'Horas'],
          [day, 8],
        ],
      })),
    });
  const owners = async (file, options = {}) =>
    (await read(await file, options)).map(
      ({ row, refusal, skip }) => refusal ?? skip ?? `${row.person} ${row.start.slice(0, 7)}`,
    );

  test.each([
    [['Mar-2026', 'Abril de 2026'], undefined, ['null 2026-03', 'null 2026-04']],
    [['Dezembro', 'Janeiro', 'Marco'], '2025-12', ['null 2025-12', 'null 2026-01', 'null 2026-03']],
    [['Horas Abr', 'Horas Mar'], '2026-04', ['null 2026-04', 'null 2026-03']],
    [['Ana de Sá', 'Marco', 'Plan3'], '2026-04', ['Ana de Sá 2026-04', 'Marco 2026-04', 'Plan3 2026-04']],
    [['Ana 03-2026', 'Rui - abril 2026'], undefined, ['Ana 2026-03', 'Rui 2026-04']],
    [['Plan1', 'Plan2'], '2026-04', ['null 2026-04', expect.stringContaining('não diz de que mês')]],
  ])('%j', async (names, month, expected) => {
    expect(await owners(workbook(names), { month })).toEqual(expected);
  });

  test('a row that another tab has counts once, and a chosen tab is read alone', async () => {
    const file = workbook(['Plan1', 'Plan1 (2)'], '13/04/2026');
    expect(await owners(file)).toEqual(['null 2026-04', 'Igual a uma linha da aba "Plan1"']);
    expect(await owners(file, { sheet: 'Plan1 (2)' })).toEqual(['null 2026-04']);
  });
});
