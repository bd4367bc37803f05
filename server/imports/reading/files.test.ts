import { strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { MAX_IMPORT_BYTES } from '@shared/domain/import-fields';
import { inspectFile, readRows } from '.';
import { sheetFile } from '../../platform/exports/sheet-file';
import { activityColumns } from '../../work/activities/sheet';

async function read(file, kind, options = {}) {
  const rows = [];
  for await (const { row, refusal, skip } of readRows(Buffer.from(file), kind, options))
    if (!skip) rows.push(row ?? refusal);
  return rows;
}

const blank = await writeXlsx({ sheets: [{ name: 'Horas', rows: [['Data']] }] });
const withParts = (parts) =>
  zipSync({
    ...unzipSync(blank),
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  });

test.each(['csv', 'xlsx'])('reads back our own %s, whose Total may be clipped', async (format) => {
  const activity = {
    user_name: 'Ana',
    project_code: '007',
    ticket_id: 12,
    ticket_title: 'Erro',
    type_name: 'Suporte',
    description: '=1+1',
    started_at: Date.parse('2026-04-03') / 1000,
    ended_at: Date.parse('2026-04-04') / 1000,
    time_total: 3600,
    time_over: 0,
    time_extra: 0,
    billable: 1,
  };
  const chunks = [];
  for await (const chunk of (
    await sheetFile(format, { title: 'Horas', columns: activityColumns('UTC'), batches: [[activity]] })
  ).bytes)
    chunks.push(Buffer.from(chunk));
  expect(await read(Buffer.concat(chunks), 'hours')).toMatchObject([
    {
      start: '2026-04-03 00:00:00',
      seconds: 86_400,
      untimed: false,
      project_code: '007',
      ticket: 12,
      type: 'Suporte',
      description: '=1+1',
      billable: true,
    },
  ]);
});

test.each([
  [0, 46_083],
  [1, 44_621],
])('reads date, time and formula cells with date1904=%i', async (system, serial) => {
  const header = ['Data', 'Início', 'Fim', 'Duração']
    .map((name) => `<c t="inlineStr"><is><t>${name}</t></is></c>`)
    .join('');
  const cells = `<c s="1"><v>${serial}</v></c><c s="2"><v>0.375</v></c><c s="2"><v>0.458333333333</v></c><c s="3"><f>1+C4-B4</f><v>1.083333333333</v></c>`;
  const workbook = Buffer.from(unzipSync(blank)['xl/workbook.xml']).toString();
  const file = withParts({
    'xl/workbook.xml': workbook.replace('<sheets>', `<workbookPr date1904="${system}"/><sheets>`),
    'xl/styles.xml': `<styleSheet><cellXfs>${[0, 14, 20, 46].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData><row r="3">${header}</row><row r="4">${cells}</row></sheetData></worksheet>`,
  });
  expect(await read(file, 'hours')).toMatchObject([
    { start: '2026-03-02 09:00:00', end: '2026-03-03 11:00:00' },
  ]);
});

test('opens the tab that has the data, or the one asked for', async () => {
  const tab = (name, day) => ({
    name,
    rows: [
      ['Data', 'Horas'],
      [day, 1.5],
    ],
  });
  const file = await writeXlsx({
    sheets: [{ name: 'Capa', rows: [['Relatório']] }, tab('Março', '2026-03-02'), tab('Abril', '2026-04-02')],
  });
  expect(await inspectFile(file, 'hours')).toMatchObject({
    sheet: 'Março',
    sheets: ['Capa', 'Março', 'Abril'],
  });
  expect(await read(file, 'hours', { sheet: 'Abril' })).toMatchObject([
    { start: '2026-04-02 00:00:00', seconds: 5400 },
  ]);
  await expect(read(file, 'hours', { sheet: 'Maio' })).rejects.toThrow('não tem a aba "Maio"');
});

test('refuses American dates that Excel half converted', async () => {
  const rows = [
    ['Data', 'Horas'],
    [new Date('2026-02-03'), 1],
    ['03/25/2026', 1],
  ];
  await expect(read(await writeXlsx({ sheets: [{ name: 'Horas', rows }] }), 'hours')).rejects.toThrow(
    'trocado dia e mês',
  );
});

test.each([
  ['está vazio', () => ''],
  ['está vazio', () => '\uFEFF\r\n;;\r\n'],
  ['PDF', () => '%PDF-1.7'],
  ['.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['.ods', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['HTML', () => '<html><table></table></html>'],
  ['não é uma planilha', () => Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
  ['incompleto', () => blank.subarray(0, -200)],
  [
    'incompleto',
    () =>
      withParts({ 'xl/worksheets/sheet1.xml': '<worksheet><sheetData><row><c><v>1</v></c></row><row><c' }),
  ],
  [
    'danificado',
    () =>
      Buffer.from(
        Buffer.from(zipSync(unzipSync(blank), { level: 0 }))
          .toString('latin1')
          .replace('<row r="1"', '<row r="2"'),
        'latin1',
      ),
  ],
  ['danificado', () => withParts({ '_rels/.rels': '<Relationships/>' })],
  ['50 MB', () => Buffer.alloc(MAX_IMPORT_BYTES + 1)],
  ['descompactada', () => withParts({ 'xl/sharedStrings.xml': ' '.repeat(11_000_000) })],
])('refuses a file with the cause: %s', async (cause, file) => {
  await expect(read(file(), 'hours')).rejects.toThrow(cause);
});

test.each([
  ['11.222.333/0001-81', { cnpj: '11222333000181' }],
  ['123456000149', { cnpj: '00123456000149' }],
  ['1,1222333000181E+13', { cnpj: '11222333000181' }],
  ['12.ABC.345/01DE-35', { cnpj: '12ABC34501DE35' }],
  ['1234567890', { cnpj: null, cpf: '01234567890' }],
  ['', { cnpj: null, cpf: null }],
  ['1,12223E+13', expect.stringContaining('perdeu dígitos')],
  ['11222333000182', expect.stringContaining('inválido')],
])('reads the tax id %s', async (cell, expected) => {
  expect(await read(`Razão Social;CNPJ\nAlfa;${cell}\n`, 'clients')).toMatchObject([expected]);
});

test('a client named Total is no row of totals, and a CEP gets its zero back', async () => {
  expect(await read('Nome;CEP\nTotal Energia;1310100\nTotal de clientes;1\n', 'clients')).toMatchObject([
    { name: 'Total Energia', zip_code: '01310100' },
  ]);
});

test('a list of names keeps its commas', async () => {
  expect(await read('Nome\nAlfa, Beta e Cia\nGama, Ltda\n', 'clients')).toMatchObject([
    { name: 'Alfa, Beta e Cia' },
    { name: 'Gama, Ltda' },
  ]);
});

test('reads contacts', async () => {
  const file =
    "Nome;E-mail;Celular;Empresa\nAna;ana@example.com;'+55 11 90000-0000;Alfa\nBia;;;\nCaio;caio@example.com;5,5119E+12;\n";
  expect(await read(file, 'contacts')).toMatchObject([
    { display_name: 'Ana', phone_mobile: '+55 11 90000-0000', client: 'Alfa' },
    'E-mail é requerido',
    expect.stringContaining('Celular perdeu dígitos'),
  ]);
});
