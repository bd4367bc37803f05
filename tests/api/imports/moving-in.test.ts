import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { clients } from '@shared/api/catalog/clients';
import { providers } from '@shared/api/catalog/providers';
import { transactions } from '@shared/api/finance/transactions';
import { imports } from '@shared/api/imports/imports';
import { contracts } from '@shared/api/work/contracts';
import { billingOffice } from '../../support/billing';
import { CNPJ, createClient } from '../../support/builders';
import { draftOf, importFile } from '../../support/imports';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { admin, finance, account, hourlyClient, contractClient, cancel } = await billingOffice(server);

const sheet = (name: string) => readFileSync(new URL(`sheets/${name}.csv`, import.meta.url), 'utf8');
const undo = (params: { id: number }, api = admin) => api.send(imports.undo, { params, body: {} });
const clientsNamed = async (search: string) => (await admin.call(clients.list, { query: { search } })).data;
const draftFor = async (name: string, month: string) =>
  finance.call(drafts.show, { params: { clientId: (await clientsNamed(name))[0]!.id }, query: { month } });
const found = async (search: string) =>
  (await finance.call(transactions.list, { query: { search, sort: 'due_date:asc' } })).data;

async function preview(kind, lines: string[], body = {}, api = admin) {
  const params = await draftOf(api, kind, lines.join('\n'));
  return (await api.call(imports.preview, { params, body })).outcome!;
}

test('contracts come with their prices, are billed from the first month here, and then stay', async () => {
  const first = await importFile(admin, 'contracts', sheet('contratos'), { create_clients: 1 });
  expect(first).toMatchObject({ status: 'done', imported: 2, refused: 0, created: { clients: 2 } });
  expect((await draftFor('Beta', '2026-11')).lines).toMatchObject([{ kind: 'fee', amount: 70_025 }]);
  const { lines, client_id, month, fingerprint } = await draftFor('Alfa', '2026-10');
  expect(lines).toMatchObject([{ kind: 'fee', amount: 300_000 }]);

  const second = await importFile(admin, 'contracts', sheet('contratos'));
  expect(second).toMatchObject({ imported: 0, skipped: 2 });
  expect((await undo(first)).status).toBe(200);
  expect((await draftFor('Alfa', '2026-10')).lines).toEqual(lines);
  const invoice = await finance.call(invoices.create, { body: { client_id, month, fingerprint } });
  expect(await undo(second)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('fatura') },
  });
  await cancel(invoice);
});

test('a missing overage rate is asked for, and undoing removes the contract', async () => {
  const { client_id, draft } = await hourlyClient({ name: 'Épsilon' });
  const file = 'Cliente,Início,Prazo,Horas,Mensalidade\nepsilon,2026-10-01,12 meses,20h,"1,400.50"';
  expect((await preview('contracts', [file])).refusals).toMatchObject([
    { reason: expect.stringContaining('hora excedente') },
  ]);
  const done = await importFile(admin, 'contracts', file, { default_overage_rate: 0 });
  const stored = async () => (await admin.call(contracts.list, { query: { client_id } })).data;
  expect(await stored()).toMatchObject([{ finish_date: '2027-09-30', hours_qty: 20, period: 'M' }]);
  expect((await draft('2026-10')).lines).toMatchObject([{ amount: 140_050 }]);
  expect(await admin.call(imports.removals, { params: done })).toMatchObject({
    contracts: 1,
    contract_prices: 1,
    clients: 0,
  });
  expect((await undo(done)).status).toBe(200);
  expect(await stored()).toEqual([]);
});

test('a stored contract gains the prices that it lacks, and is never doubled', async () => {
  const { client_id, lines, log } = await contractClient({}, null);
  await admin.call(clients.update, { params: { id: client_id }, body: { name: 'Zeta' } });
  await log('2026-10-05', 21);
  const header = 'Cliente;Início;Fim;Horas;Valor;Hora excedente';
  const done = await importFile(admin, 'contracts', `${header}\nZeta;01/10/2026;30/09/2027;20;3.000,00;180`);
  expect(done).toMatchObject({ imported: 0, updated: 1 });
  expect(await lines('2026-10')).toEqual([
    ['fee', null, 300_000],
    ['overage', 1, 18_000],
  ]);
  const overlapping = await preview('contracts', [header, 'Zeta;15/10/2026;30/09/2027;20;3.000,00;180']);
  expect(overlapping.refusals).toMatchObject([{ reason: expect.stringContaining('cobrado duas vezes') }]);
  expect((await undo(done)).status).toBe(200);
  expect(await lines('2026-10')).toEqual([]);
});

test('contracts that would be billed wrongly are refused, as are prices from whoever may not set them', async () => {
  await createClient(admin, { name: 'Teta' });
  const header = 'Cliente;Início;Fim;Periodicidade;Valor mensal';
  const good = 'Teta;13/01/2026;31/12/2026;Mensal;100';
  const rows = [
    good,
    good,
    'Teta;13/01/2027;31/12/2027;Anual;100',
    'Teta;13/01/2028;31/12/2027;;100',
    'Teta;13/01/2029;;;-1',
  ];
  const { imported, refusals } = await preview('contracts', [header, ...rows]);
  expect([imported, refusals.map(({ line }) => line)]).toEqual([1, [3, 4, 5, 6]]);
  const manager = await server.signedIn('manager');
  expect((await preview('contracts', [header, good], {}, manager)).refusals).toMatchObject([
    { reason: expect.stringContaining('permissão') },
  ]);
});

test('only what is open of a receivable comes in, once, even after it is edited or paid', async () => {
  await createClient(admin, { name: 'Delta Fictícia' });
  const done = await importFile(finance, 'receivables', sheet('contas-a-receber'));
  expect(done).toMatchObject({ imported: 2, amount: 340_050, refused: 0 });
  const [partial, whole] = await found('Suporte de');
  expect([partial, whole]).toMatchObject([
    {
      kind: 'receivable',
      amount: 200_000,
      settled: 0,
      due_date: '2026-11-15',
      account_id: account.id,
      client: { name: 'Delta Fictícia' },
    },
    { description: 'Suporte de novembro · Doc. 102', amount: 140_050, status: 'overdue' },
  ]);
  await finance.call(transactions.update, { params: whole!, body: { due_date: '2027-02-01' } });
  const again = [sheet('contas-a-receber'), 'Delta Fictícia;103;Outra nota;15/11/2026;2.000,00;;'];
  expect(await preview('receivables', again)).toMatchObject({ imported: 1, skipped: 2 });
  expect(await undo(done, finance)).toMatchObject({ status: 409, body: { code: 'IMPORT_IN_USE' } });
});

test('payables find their provider, spare what was typed here, and go when undone', async () => {
  const provider = await admin.call(providers.create, {
    body: { name: 'Fábrica Modelo', type_id: 1, cnpj: CNPJ },
  });
  const typed = {
    kind: 'payable',
    description: 'Peças',
    amount: 5000,
    due_date: '2027-01-20',
    account_id: account.id,
  } as const;
  await finance.call(transactions.create, { body: { ...typed, provider_id: provider.id } });
  const file = [
    'Tipo;Fornecedor;Histórico;Vencimento;Valor;Categoria;Pago',
    'Despesa;FABRICA MODELO;Compra;20/01/2027;-50,00;;Não',
    'Despesa;Imobiliária Iota;Sala;20/01/2027;-2.500,00;aluguel;Não',
    'Despesa;Imobiliária Iota;Sala;20/12/2026;-2.500,00;aluguel;Sim',
    'Receita;Cliente;Serviço;20/01/2027;900,00;;Não',
    'Total a pagar;;;;-2.550,00;;',
  ];
  const done = await importFile(finance, 'payables', file.join('\r\n'));
  expect(done).toMatchObject({ imported: 1, skipped: 1, refused: 0, amount: 250_000 });
  expect(await found('Iota')).toMatchObject([
    { kind: 'payable', description: 'Imobiliária Iota · Sala', category: { name: 'Aluguel' } },
  ]);
  expect((await undo(done, finance)).status).toBe(200);
  expect([await found('Iota'), await found('Peças')]).toMatchObject([[], [typed]]);
});

test('what could be read two ways is asked or refused', async () => {
  const params = await draftOf(finance, 'payables', 'Vencimento;Valor\n05/01/2027;10');
  expect(await finance.call(imports.preview, { params, body: {} })).toMatchObject({
    ambiguous_date: '05/01/2027',
    outcome: null,
  });
  expect(await preview('payables', ['Vencimento;Valor', '15/01/2027;10', '15/01/2027;-10'])).toMatchObject({
    imported: 0,
    refused: 2,
  });
  const both = ['Vencimento;A receber;A pagar', '15/01/2027;7;', '16/01/2027;;3'];
  expect(await preview('payables', both)).toMatchObject({ imported: 1, amount: 300 });
  const doubtful = [
    'Vencimento;Valor;Saldo;Status',
    '15/01/2027;10;30;',
    '15/01/2027;10;;Parcial',
    '15/01/2027;10;;Talvez',
    '15/01/2027;-10;;',
  ];
  expect(await preview('receivables', doubtful)).toMatchObject({ imported: 0, refused: 4 });
});
