import { getPixPayloadInfo } from '@brazilian-utils/brazilian-utils';
import { expect, onTestFinished, test } from 'vitest';
import { invoices } from '@shared/api/billing/invoices';
import { billingTerms } from '@shared/api/billing/settings';
import { clients } from '@shared/api/catalog/clients';
import { transactions } from '@shared/api/finance/transactions';
import { search } from '@shared/api/platform/search';
import { apiClient } from '../../support/api-client';
import { billingOffice, TODAY } from '../../support/billing';
import { serveOn } from '../../support/serve';
import { serverForFile } from '../../support/test-server';

const office = await billingOffice(await serverForFile(), {
  pix_key: '11.222.333/0001-81',
  pix_city: 'São José dos Campos',
});
const { server, admin, finance, account, contractClient, cancel } = office;

const show = (params) => finance.call(invoices.show, { params });

test('an invoice copies its client, makes one receivable with a Pix code, and follows it', async () => {
  const { client_id, issue } = await contractClient();
  const params = { id: client_id };
  await finance.call(billingTerms.update, {
    params,
    body: { due_day: 5, recipients: ['Contas@cliente.example'] },
  });
  const invoice = await issue('2026-10', { notes: 'Pedido 7' });
  expect(invoice).toMatchObject({
    number: 1,
    status: 'open',
    due_date: '2027-01-05',
    recipients: ['contas@cliente.example'],
    client_tax_id: '11222333000181',
  });
  expect(getPixPayloadInfo(invoice.pix)).toMatchObject({
    key: '11222333000181',
    amount: 3000,
    txid: 'FATURA1',
    merchantCity: 'Sao Jose dos Ca',
  });
  await admin.call(clients.update, { params, body: { name: 'Outro Nome' } });
  expect(await show(invoice)).toEqual(invoice);
  expect((await finance.call(search.records, { query: { search: 'fatura 1' } })).data).toContainEqual({
    kind: 'billing',
    id: invoice.id,
    title: 'Fatura nº 1',
    detail: 'Cliente Exemplo · 10/2026',
  });

  const receivable = { id: invoice.transaction_id };
  expect(await finance.call(transactions.show, { params: receivable })).toMatchObject({
    kind: 'receivable',
    origin: 'invoice',
    amount: 300_000,
    client_id,
    account_id: account.id,
  });
  for (const body of [{ amount: 1 }, { kind: 'payable' }, { client_id: null }])
    expect(Object.keys(await finance.faults(transactions.update, { params: receivable, body }))).toEqual(
      Object.keys(body),
    );
  expect((await finance.send(transactions.remove, { params: receivable })).status).toBe(409);

  server.setClock('2027-01-06 09:00:00');
  onTestFinished(() => server.setClock(TODAY));
  expect((await finance.call(invoices.list, { query: { status: 'overdue' } })).data).toMatchObject([
    { id: invoice.id },
  ]);
  await finance.call(transactions.update, { params: receivable, body: { due_date: '2027-01-20' } });
  await finance.call(transactions.settle, { params: receivable, body: { amount: 1000 } });
  expect(await show(invoice)).toMatchObject({ status: 'open', due_date: '2027-01-20', settled: 1000 });
  expect((await finance.send(invoices.cancel, { params: invoice, body: { reason: 'Erro' } })).status).toBe(
    409,
  );
  await finance.call(transactions.settle, { params: receivable, body: {} });
  expect((await show(invoice)).status).toBe('paid');
});

test('a draft that changed is not issued, and a refusal takes no number', async () => {
  const { request, log, issue } = await contractClient();
  const last = await issue('2026-10');
  const body = await request('2026-11');
  await log('2026-11-05', 21);
  expect(await finance.send(invoices.create, { body })).toMatchObject({
    status: 409,
    body: { code: 'FIGURES_CHANGED' },
  });
  expect(
    await finance.faults(invoices.create, {
      body: { ...(await request('2026-11')), due_date: '2026-12-01' },
    }),
  ).toHaveProperty('due_date');
  expect((await finance.send(invoices.create, { body: await request('2026-10') })).body.message).toContain(
    `fatura nº ${last.number}`,
  );
  expect((await issue('2026-11')).number).toBe(last.number + 1);
});

test('cancelling needs a reason, keeps the number and the figures, and removes the receivable', async () => {
  const { client_id, issue } = await contractClient();
  const invoice = await issue('2026-10');
  expect(await finance.faults(invoices.cancel, { params: invoice, body: {} })).toEqual({
    reason: 'Informe o motivo',
  });
  expect(await cancel(invoice)).toMatchObject({
    status: 'cancelled',
    number: invoice.number,
    lines: invoice.lines,
    transaction_id: null,
    pix: null,
    cancel_reason: 'Valor errado',
  });
  expect((await finance.send(transactions.show, { params: { id: invoice.transaction_id } })).status).toBe(
    404,
  );
  expect((await finance.send(invoices.cancel, { params: invoice, body: { reason: 'De novo' } })).status).toBe(
    409,
  );
  expect(await issue('2026-10')).toMatchObject({ number: invoice.number + 1, net: 300_000 });
  expect(await finance.call(invoices.list, { query: { client_id } })).toMatchObject({
    total: 2,
    totals: { net: 300_000, open: 300_000 },
  });
  expect(
    (await finance.call(invoices.list, { query: { search: String(invoice.number) } })).data,
  ).toMatchObject([{ id: invoice.id }]);
});

test('a net of zero issues as paid, with no receivable and no Pix', async () => {
  const { type, issue } = await contractClient();
  await type('2026-10', -300_000);
  const invoice = await issue('2026-10');
  expect(invoice).toMatchObject({ status: 'paid', net: 0, transaction_id: null, pix: null });
  expect((await cancel(invoice)).status).toBe('cancelled');
});

test('two processes issuing at once make one invoice for each client, numbered with no gap', async () => {
  const other = apiClient((await serveOn(server)).url, finance.token);
  const bodies = [];
  for (let count = 0; count < 4; count++) bodies.push(await (await contractClient()).request('2026-10'));
  const replies = await Promise.all(
    bodies.map((body) => Promise.all([other, finance].map((api) => api.send(invoices.create, { body })))),
  );
  for (const pair of replies)
    expect(pair.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  const { data } = await finance.call(invoices.list, { query: { sort: 'number:asc', perPage: 100 } });
  expect(data.map(({ number }) => number)).toEqual(data.map((_, index) => index + 1));
  for (const { client_id } of bodies)
    expect((await finance.call(transactions.list, { query: { client_id } })).total).toBe(1);
});
