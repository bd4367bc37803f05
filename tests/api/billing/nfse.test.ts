import { expect, test } from 'vitest';
import { invoices } from '@shared/api/billing/invoices';
import { nfse } from '@shared/api/billing/nfse';
import { download } from '../../support/api-client';
import { logHours } from '../../support/builders';
import { invoicingDesk } from '../../support/invoicing';
import { MUNICIPAL_NOTE, nationalNote, noteFile } from '../../support/nfse';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { finance, servedClient, issue, cancel } = await invoicingDesk(server);
const client = await servedClient();
const invoice = await issue(client.id);
const params = { id: invoice.id };

const send = async (xml: string | Uint8Array) =>
  (await finance.call(nfse.upload, { params, files: noteFile(xml) })).note;
const valuesOf = async ({ id }) =>
  Object.fromEntries(
    (await finance.call(nfse.show, { params: { id } })).fields.map(({ name, value }) => [name, value]),
  );

test('the sheet has what the issuer asks for, and says where to give what is missing', async () => {
  expect(await valuesOf(invoice)).toEqual({
    month: '11/2026',
    client_tax_id: '11.222.333/0001-81',
    client_name: 'Ação & Cia',
    client_address: null,
    service_code: null,
    description: expect.stringMatching(/^Fatura 1, referente a 11\/2026.*\n.*Portal.*R\$ 10\.000,00$/),
    gross: '10.000,00',
    iss_percent: '5',
    iss_withheld: 'Sim',
    'tax.IRRF': '150,00',
    'tax.PIS': '65,00',
    'tax.COFINS': '300,00',
    'tax.CSLL': '100,00',
    'tax.ISS': '500,00',
    net: '8.885,00',
  });
  const { fields, note } = await finance.call(nfse.show, { params });
  expect([note, fields.find(({ name }) => name === 'client_address').hint]).toEqual([
    null,
    expect.stringContaining('cadastro do cliente'),
  ]);
});

test.for([
  ['as issued', nationalNote()],
  ['in UTF-16', Buffer.from(`\uFEFF${nationalNote()}`, 'utf16le')],
  ['in Latin-1', Buffer.from(nationalNote(), 'latin1')],
  ['with prefixes', nationalNote().replaceAll(/<(\/?)(?=\w)/g, '<$1ns2:')],
  [
    'in an envelope, with unknown elements',
    `<Retorno>${nationalNote({ more: '<novo><x>1</x></novo>' })}</Retorno>`,
  ],
  ['with three decimals and no sum of withholdings', nationalNote({ net: '8885.000', withheld: '' })],
  ["in a city's layout", MUNICIPAL_NOTE],
])('a matching note %s has no differences', async ([, xml]) => {
  const note = await send(xml);
  expect(note).toMatchObject({ number: '1207', differences: [] });
  expect(await download(note.xml_url)).toEqual(Buffer.from(xml));
});

test('another client, other amounts and missing ones are each named', async () => {
  const other = {
    client: '<CPF>52998224725</CPF>',
    gross: '10000.01',
    net: '',
    more: '<vTotNF>9000.00</vTotNF>',
  };
  expect((await send(nationalNote(other))).differences.map(Object.values)).toEqual([
    ['CNPJ ou CPF do cliente', '11.222.333/0001-81', '529.982.247-25'],
    ['Valor do serviço', 'R$ 10.000,00', 'R$ 10.000,01'],
    ['Valor líquido', 'R$ 8.885,00', 'Não consta'],
    ['Total com os impostos acrescidos', 'R$ 8.885,00', 'R$ 9.000,00'],
  ]);
});

test.for([
  ['vazio', ''],
  ['PDF da nota', '%PDF-1.7'],
  ['não é o XML', '<nfeProc><infNFe/></nfeProc>'],
  ['não é o XML', '<a>'.repeat(50_000)],
  ['(DPS)', '<DPS><infDPS/></DPS>'],
  ['2 notas', nationalNote().repeat(2)],
  ['incompleto', nationalNote().slice(0, -60)],
  ['ilegível em vServ: "dez"', nationalNote({ gross: 'dez' })],
  ['não traz o número', nationalNote({ number: '' })],
  ['ambiente de testes', nationalNote({ environment: '2' })],
  ['foi cancelada', `${MUNICIPAL_NOTE}<NfseCancelamento><Codigo>1</Codigo></NfseCancelamento>`],
])('a bad file is refused, and the note stays: %s', async ([cause, xml]) => {
  expect((await finance.faults(nfse.upload, { params, files: noteFile(xml) })).files).toContain(cause);
  expect((await finance.call(invoices.show, { params })).nfse_number).toBe('1207');
});

test('a note belongs to one live invoice, and its service code is offered on the next', async () => {
  await send(nationalNote());
  await logHours(client.worker, '2026-11-04 09:00:00', '2026-11-04 10:00:00', {
    project_id: client.project.id,
  });
  const next = await issue(client.id);
  expect((await valuesOf(next)).service_code).toBe('010101');
  expect(await finance.faults(nfse.save, { params: next, body: { number: '001207' } })).toEqual({
    number: 'A nota 001207 já está na fatura 1.',
  });
  expect(
    (await finance.faults(nfse.upload, { params: next, files: noteFile(nationalNote()) })).files,
  ).toContain('já está');
  await cancel(next);
  expect((await finance.send(nfse.save, { params: next, body: { number: '5' } })).status).toBe(409);
});

test('typing another number drops the XML, and the note can be taken off', async () => {
  const save = async (body: object) => (await finance.call(nfse.save, { params, body })).note;
  expect(await save({ number: '1207', service_code: '01.07.01' })).toMatchObject({
    service_code: '010701',
    xml_url: expect.any(String),
  });
  expect(await save({ number: '1300' })).toMatchObject({ number: '1300', xml_url: null, access_key: null });
  expect(Object.keys(await finance.faults(nfse.save, { params, body: { service_code: '1' } }))).toEqual([
    'number',
    'service_code',
  ]);
  expect((await finance.call(nfse.remove, { params })).note).toBeNull();
});
