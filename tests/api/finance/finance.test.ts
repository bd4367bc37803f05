import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { accounts, accountTypes } from '@shared/api/finance/accounts';
import { cashFlow } from '@shared/api/finance/cash-flow';
import { categories, categoryGroups } from '@shared/api/finance/categories';
import { orders } from '@shared/api/sales/orders';
import { sales } from '@shared/api/sales/sales';
import { search } from '@shared/api/platform/search';
import { transactions } from '@shared/api/finance/transactions';
import { download, upload } from '../../support/api-client';
import { salesDesk } from '../../support/deals';
import { balanceOf, createAccount, createTransaction } from '../../support/ledger';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-03-15 12:00:00');
const finance = await server.signedIn('finance');
const { admin, seller, client, provider, createSale, addSaleItem } = await salesDesk(server);

const listed = (query: object) => finance.call(transactions.list, { query });

test('accounts, their types, categories and their groups are kept while in use', async () => {
  const type = await finance.call(accountTypes.create, { body: { name: 'Carteira' } });
  const account = await createAccount(finance, { type_id: type.id, opening_balance: -250 });
  await finance.call(accountTypes.update, { params: type, body: { name: 'Carteira digital' } });
  expect(await finance.call(accounts.update, { params: account, body: { bank: 'Banco X' } })).toMatchObject({
    balance: -250,
    type: { name: 'Carteira digital' },
  });
  expect((await seller.call(accounts.list)).data).toEqual([
    { id: account.id, name: account.name, active: 1 },
  ]);
  const group = await finance.call(categoryGroups.create, { body: { name: 'Marketing' } });
  const category = await finance.call(categories.create, {
    body: { name: 'Anúncios', category_id: group.id },
  });
  expect((await finance.call(categories.list, { query: { search: 'anuncios' } })).data).toMatchObject([
    { category: { name: 'Marketing' } },
  ]);

  expect((await finance.send(accountTypes.remove, { params: type })).status).toBe(409);
  expect((await finance.send(categoryGroups.remove, { params: group })).status).toBe(409);
  expect((await finance.send(categories.remove, { params: { id: 1 } })).status).toBe(409);
  for (const [calls, params] of [
    [accounts, account],
    [accountTypes, type],
    [categories, category],
    [categoryGroups, group],
  ] as const) {
    await finance.call(calls.remove, { params });
    expect((await finance.send(calls.show, { params })).status).toBe(404);
  }
});

test('instalments are filtered, totalled, exported and settled together or not at all', async () => {
  const account = await createAccount(finance);
  const query = { account_id: account.id };
  await createTransaction(finance, account.id, {
    installments: 3,
    due_date: '2026-01-31',
    labels: ['Sócio 100%'],
  });
  await createTransaction(finance, account.id, {
    kind: 'payable',
    description: '=1+1',
    amount: 250,
    labels: ['Sócio'],
  });
  const { data, totals } = await listed({ ...query, label: 'Sócio 100%' });
  expect(data.map(({ amount, due_date, status }) => [amount, due_date, status])).toEqual([
    [3334, '2026-01-31', 'overdue'],
    [3333, '2026-02-28', 'overdue'],
    [3333, '2026-03-31', 'open'],
  ]);
  expect(totals).toEqual({ receivable: 10_000, payable: 0, open_receivable: 10_000, open_payable: 0 });
  expect((await listed({ ...query, label: 'Sócio' })).total).toBe(1);
  expect((await finance.call(transactions.labels)).data).toEqual(['Sócio', 'Sócio 100%']);

  const ids = data.map(({ id }) => id);
  await finance.call(transactions.settle, { params: data[2], body: {} });
  expect((await finance.send(transactions.settleMany, { body: { ids } })).status).toBe(409);
  expect(await balanceOf(finance, account)).toBe(3333);
  await finance.call(transactions.settleMany, { body: { ids: ids.slice(0, 2) } });
  expect((await listed({ ...query, status: 'unpaid' })).data).toMatchObject([{ description: '=1+1' }]);
  expect(String(await finance.exported(transactions.list, 'csv', { query }))).toMatch(
    /^Total;+97,50;-2,50;$/m,
  );
});

test('a cancelled sale is not billed, a receivable of a sale stays one, and a sale offers what is left', async () => {
  const [account, params] = [await createAccount(finance), await createSale()];
  await addSaleItem(params.id, { currency: 'USD', quantity: 1, unit_price: 3000 });
  const body = { account_id: account.id, due_date: '2026-04-10', installments: 3, rate_usd: 5 };
  await admin.call(sales.update, { params, body: { status_id: 5 } });
  expect(await finance.send(transactions.fromSale, { params, body })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('cancelada') },
  });
  expect(await finance.call(transactions.leftOfSale, { params })).toEqual({ cancelled: true, left: null });
  await admin.call(sales.update, { params, body: { status_id: 1 } });
  const first = await finance.call(transactions.fromSale, { params, body });
  expect(
    await finance.faults(transactions.update, { params: first, body: { kind: 'payable' } }),
  ).toHaveProperty('kind');

  await finance.call(transactions.remove, { params: first });
  expect(await finance.call(transactions.leftOfSale, { params })).toEqual({ cancelled: false, left: 5000 });
  const rest = (left: number) => ({
    params,
    body: { ...body, rate_usd: null, installments: 1, confirmed: { left } },
  });
  expect((await finance.send(transactions.fromSale, rest(1))).status).toBe(409);
  expect(await finance.call(transactions.fromSale, rest(5000))).toMatchObject({
    amount: 5000,
    installment: 4,
  });
  expect((await finance.send(transactions.fromSale, { params, body })).status).toBe(409);
});

test('a sale and an order are billed once, in reais, even by two people at once', async () => {
  const account = await createAccount(finance);
  const params = await createSale();
  await addSaleItem(params.id);
  const imported = await addSaleItem(params.id, {
    currency: 'USD',
    quantity: 1,
    unit_price: 1001,
    unit_cost_price: 500,
  });
  const terms = { account_id: account.id, due_date: '2026-04-10', installments: 2 };
  expect(await finance.faults(transactions.fromSale, { params, body: terms })).toHaveProperty('rate_usd');
  const body = { ...terms, rate_usd: 5.4321 };
  const replies = await Promise.all(
    [finance, admin].map((api) => api.send(transactions.fromSale, { params, body })),
  );
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  expect(await listed({ sale_id: params.id, client_id: client.id })).toMatchObject({
    total: 2,
    totals: { receivable: 280_100 + 5438 },
  });

  const order = await seller.call(orders.fromSale, {
    params,
    body: {
      type: 'E',
      code: '1',
      provider_id: provider.id,
      closing_date: '2026-03-15',
      items: [imported.id],
    },
  });
  expect(
    await finance.call(transactions.fromOrder, { params: order, body: { ...body, installments: 1 } }),
  ).toMatchObject({ kind: 'payable', amount: 2716, provider_id: provider.id });
  expect(await finance.call(transactions.leftOfOrder, { params: order })).toEqual({
    cancelled: false,
    left: 0,
  });
  expect((await finance.send(transactions.fromOrder, { params: order, body })).status).toBe(409);
  expect((await seller.send(orders.remove, { params: order })).status).toBe(409);
});

test('the cash flow expects what is overdue now, and a transfer is neither income nor cost', async () => {
  const [account, savings] = [
    await createAccount(finance, { opening_balance: 1000 }),
    await createAccount(finance),
  ];
  const late = await createTransaction(finance, account.id, { due_date: '2026-01-10', category_id: 1 });
  await finance.call(transactions.settle, { params: late, body: { amount: 4000, date: '2026-02-03' } });
  await createTransaction(finance, account.id, { kind: 'payable', amount: 700, due_date: '2026-04-05' });
  await finance.call(transactions.transfer, {
    body: { from_account_id: account.id, to_account_id: savings.id, amount: 300, date: '2026-01-20' },
  });

  const query = { from: '2026-02', to: '2026-04', account_id: account.id };
  expect(await finance.call(cashFlow.months, { query })).toMatchObject({
    opening_balance: 700,
    data: [
      { received: 4000, paid: 0, balance: 4700 },
      { to_receive: 6000, balance: 10_700 },
      { to_pay: 700, balance: 10_000 },
    ],
  });
  const cutShort = await finance.call(cashFlow.months, { query: { ...query, until: '2026-03-31' } });
  expect(cutShort.data.at(-1)).toMatchObject({ to_pay: 0, balance: 10_700 });
  expect(
    (await finance.call(cashFlow.categories, { query: { ...query, from: '2026-01' } })).data,
  ).toMatchObject([
    { category: { name: 'Vendas' }, received: 4000, to_receive: 6000 },
    { category: null, paid: 0, to_pay: 700 },
  ]);
  expect((await listed({ account_id: account.id })).totals).toMatchObject({
    receivable: 10_000,
    payable: 700,
  });
  for (const report of [cashFlow.months, cashFlow.categories]) {
    expect(String(await finance.exported(report, 'csv', { query }))).toMatch(
      /^Total;+40,00;0,00;60,00;7,00;93,00/m,
    );
    expect(await finance.faults(report, { query: { from: '2026-03', to: '2026-02' } })).toHaveProperty('to');
  }
});

test('after any operations, a balance is the opening one plus what was settled', async () => {
  const step = fc.record({
    action: fc.constantFrom(
      'create',
      'create',
      'settle',
      'settle',
      'part',
      'undo',
      'edit',
      'flip',
      'remove',
      'transfer',
    ),
    pick: fc.nat(99),
    side: fc.nat(1),
    amount: fc.integer({ min: 1, max: 5000 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      const pair = [await createAccount(finance, { opening_balance: 777 }), await createAccount(finance)];
      // The model follows only what was asked and accepted, never the server's figures.
      const expected = [777, 0];
      const entries = [];
      for (const { action, pick, side, amount } of steps) {
        const account_id = pair[side].id;
        const entry = entries[pick % entries.length];
        const accepted = async (endpoint, body?: object, more = {}) => {
          const reply = await finance.send(endpoint, { params: { id: entry?.id, ...more }, body });
          expect([200, 201, 400, 404, 409]).toContain(reply.status);
          return reply.status < 300 && reply.body;
        };
        if (action === 'transfer') {
          const { id } = await accepted(transactions.transfer, {
            from_account_id: account_id,
            to_account_id: pair[1 - side].id,
            amount,
            date: '2026-03-01',
          });
          entries.push({
            id,
            open: 0,
            moves: [
              { side, cents: -amount },
              { side: 1 - side, cents: amount },
            ],
          });
          expected[side] -= amount;
          expected[1 - side] += amount;
        } else if (action === 'create' || !entry) {
          const sign = pick % 2 ? 1 : -1;
          const { id } = await createTransaction(finance, account_id, {
            amount,
            kind: sign > 0 ? 'receivable' : 'payable',
          });
          entries.push({ id, sign, amount, open: amount, moves: [] });
        } else if (action === 'settle' || action === 'part') {
          const size = action === 'part' ? amount : entry.open;
          const reply = await accepted(transactions.settle, {
            account_id,
            amount: action === 'part' ? amount : null,
          });
          expect(Boolean(reply)).toBe(size > 0 && size <= entry.open);
          if (!reply) continue;
          entry.moves.push({ id: reply.settlements.at(-1).id, side, cents: entry.sign * size });
          entry.open -= size;
          expected[side] += entry.sign * size;
        } else if (action === 'undo') {
          if (
            !(await accepted(transactions.unsettle, undefined, {
              settlementId: entry.moves[0]?.id ?? 999_999,
            }))
          )
            continue;
          const undone = entry.moves.shift();
          entry.open += Math.abs(undone.cents);
          expected[undone.side] -= undone.cents;
        } else if (action === 'edit') {
          if (await accepted(transactions.update, { amount, account_id }))
            Object.assign(entry, { amount, open: entry.open + amount - entry.amount });
        } else if (action === 'flip') {
          if (await accepted(transactions.update, { kind: entry.sign > 0 ? 'payable' : 'receivable' }))
            entry.sign *= -1;
        } else if (await accepted(transactions.remove)) {
          for (const move of entry.moves) expected[move.side] -= move.cents;
          entries.splice(entries.indexOf(entry), 1);
        }
      }
      expect([await balanceOf(finance, pair[0]), await balanceOf(finance, pair[1])]).toEqual(expected);
    }),
    { seed: 8, numRuns: 15 },
  );
});

test('bad input is refused by field', async () => {
  expect(await finance.faults(accounts.create, { body: {} })).toEqual({
    name: 'Nome é requerido',
    company_id: 'Empresa é requerida',
    type_id: 'Tipo é requerido',
  });
  expect(await finance.faults(categories.create, { body: { category_id: null } })).toEqual({
    name: 'Nome é requerido',
    category_id: 'Grupo é requerido',
  });
  expect(Object.keys(await finance.faults(transactions.create, { body: {} }))).toEqual([
    'kind',
    'description',
    'amount',
    'due_date',
    'account_id',
  ]);
  const { id: account_id } = await createAccount(finance);
  const params = await createTransaction(finance, account_id);
  expect(
    await finance.faults(transactions.create, { body: { ...params, amount: 2, installments: 3 } }),
  ).toHaveProperty('installments');
  expect(
    await finance.faults(transactions.update, {
      params,
      body: { client_id: client.id, provider_id: provider.id },
    }),
  ).toHaveProperty('provider_id');
  for (const body of [{ amount: 10_001 }, { amount: 0 }, { date: '2026-03-16' }, { account_id: 999 }]) {
    expect(Object.keys(await finance.faults(transactions.settle, { params, body }))).toEqual(
      Object.keys(body),
    );
  }
  const transfer = { from_account_id: account_id, to_account_id: account_id, amount: 1, date: '2026-03-01' };
  expect(await finance.faults(transactions.transfer, { body: transfer })).toHaveProperty('to_account_id');
  expect(await finance.call(transactions.show, { params })).toMatchObject({ settled: 0, client_id: null });
});

test('files come and go with their transaction', async () => {
  const { id } = await createTransaction(finance, (await createAccount(finance)).id);
  const params = { id };
  const files = [upload('boleto.txt', 'R$ 40,10'), upload('nota.txt', 'nota')];
  const [slip, invoice] = (await finance.call(transactions.attach, { params, files })).data;
  expect(String(await download(slip.url))).toBe('R$ 40,10');
  const detach = { params: { id, fileId: slip.id } };
  await finance.call(transactions.detach, detach);
  expect((await finance.send(transactions.detach, detach)).status).toBe(404);
  expect((await finance.call(transactions.attachments, { params })).data).toMatchObject([
    { name: 'nota.txt' },
  ]);
  await finance.call(transactions.remove, { params });
  for (const { url } of [slip, invoice]) expect((await fetch(url)).status).toBe(404);
  expect((await finance.send(transactions.attach, { params, files })).status).toBe(404);
});

test('the global search finds a transaction for finance alone', async () => {
  const { id } = await createTransaction(finance, (await createAccount(finance)).id, {
    description: 'Dedetização',
  });
  const input = { query: { search: 'dedetizacao' } };
  expect((await finance.call(search.records, input)).data).toMatchObject([{ kind: 'transactions', id }]);
  expect((await seller.call(search.records, input)).data).toEqual([]);
});
