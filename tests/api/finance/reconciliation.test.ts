import { expect, test } from 'vitest';
import { accountStatement } from '@shared/api/finance/account-statement';
import { accounts } from '@shared/api/finance/accounts';
import { statements } from '@shared/api/finance/statements';
import { transactions } from '@shared/api/finance/transactions';
import { balanceOf, createAccount, createTransaction } from '../../support/ledger';
import type { OfxRow } from '../../support/ofx';
import { reconcile } from '../../support/reconciling';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-03-30 12:00:00');
const finance = await server.signedIn('finance');

const bill = (account: { id: number }, amount: number, fields = {}) =>
  createTransaction(finance, account.id, { kind: 'payable', amount, due_date: '2026-03-05', ...fields });
const pay = (params: { id: number }, body = {}) => finance.call(transactions.settle, { params, body });
const listed = (query: object) => finance.call(transactions.list, { query });
const movements = (params: { id: number }, from = '2026-01-01') =>
  finance.call(accountStatement, { params, query: { from, to: '2026-03-31' } });
const undo = ({ import_id }: { import_id?: number | null }) =>
  finance.send(statements.undo, { params: { id: import_id! } });

test('late, joined, split and dearer payments are matched by default, and undoing restores the books', async () => {
  const account = await createAccount(finance, { opening_balance: 1_000_000 });
  await pay(await bill(account, 123_400), { date: '2026-03-29' });
  for (const amount of [70_000, 80_000, 30_000, 555_500])
    await pay(await bill(account, amount), { date: '2026-03-06' });
  const late = await bill(account, 45_600, { kind: 'receivable' });
  const before = await movements(account);
  const rows: OfxRow[] = [
    ['20260305', '-1234.00', 'BOLETO'],
    ['20260306', '-1500.00', 'LOTE'],
    ['20260308', '-306.40', 'BOLETO'],
    ['20260309', '-5000.00', 'PIX'],
    ['20260310', '-555.00', 'PIX'],
    ['20260325', '456.00', 'PIX'],
  ];
  const review = await reconcile(finance, account, rows, ['1860.60', '20260330']);
  expect(review.books?.closing).toEqual({ date: '2026-03-30', bank: 186_060, books: 141_100 });
  const done = await review.accept();
  expect(done).toMatchObject({ matched: 6, created: 0 });
  expect((await finance.call(statements.imports, { params: account })).data).toMatchObject([
    { bank_balance: 186_060, books_balance: 186_060 },
  ]);
  expect((await listed({ account_id: account.id, search: 'juros' })).data).toMatchObject([
    { amount: 640, kind: 'payable', status: 'paid', category: { name: 'Juros e multas pagos' } },
  ]);
  const after = await movements(account, '2026-03-09');
  expect(after.opening_balance).toBe(695_960);
  expect(after.data.map(({ balance, reconciled }) => reconciled && balance)).toEqual([
    195_960, 140_460, 186_060,
  ]);
  const query = { from: '2026-03-09', to: '2026-03-31' };
  expect(String(await finance.exported(accountStatement, 'csv', { params: account, query }))).toContain(
    '456,00;1860,60',
  );

  expect((await undo(done)).status).toBe(200);
  expect((await undo(done)).status).toBe(404);
  expect(await movements(account)).toEqual(before);
  expect((await reconcile(finance, account, rows)).rows).toEqual(review.rows);
  await finance.call(transactions.remove, { params: late });
});

test('a difference must be named, and a discount or a fee settles the whole bill', async () => {
  const account = await createAccount(finance);
  const params = await bill(account, 20_000, { kind: 'receivable' });
  const review = await reconcile(finance, account, [['20260305', '195.00', 'COBRANCA']]);
  expect(review.rows).toMatchObject([{ proposal: null, matches: [{ transaction_id: params.id }] }]);
  const as = (difference?: string) => ({
    0: { action: 'match', difference, parts: [{ transaction_id: params.id, amount: 20_000 }] },
  });
  for (const wrong of [undefined, 'interest'])
    expect((await finance.faults(statements.apply, review.request(as(wrong)))).rows).toContain(
      'desconto ou tarifa',
    );
  for (const [difference, name] of [
    ['discount', 'Descontos concedidos'],
    ['fee', 'Tarifas bancárias'],
  ]) {
    const done = await review.accept(as(difference));
    expect((await listed({ account_id: account.id })).data).toMatchObject([
      { status: 'paid' },
      { amount: 500, category: { name } },
    ]);
    expect(await balanceOf(finance, account)).toBe(19_500);
    await undo(done);
  }
  await finance.call(transactions.remove, { params });
});

test('a row becomes a transfer, which the other statement matches, and choices are remembered', async () => {
  const [account, other] = [await createAccount(finance), await createAccount(finance)];
  const month = (number: string) =>
    reconcile(finance, account, [
      [`2026${number}10`, '-77.00', 'APLICACAO'],
      [`2026${number}11`, `-9.${number}`, `TARIFA 11/${number}`],
    ]);
  const transfer = { action: 'transfer', other_account_id: other.id };
  const done = await (await month('02')).accept({ 0: transfer, 1: { action: 'create', category_id: 9 } });
  const next = await month('03');
  expect(next.rows).toMatchObject([
    { proposal: transfer },
    { proposal: { action: 'create', category_id: 9 } },
  ]);

  const there = await reconcile(finance, other, [
    ['20260210', '77.00', 'APORTE'],
    ['20260310', '77.00', 'APORTE'],
  ]);
  const doneThere = await there.accept();
  expect(doneThere).toMatchObject({ matched: 1, created: 1 });
  expect((await finance.send(statements.apply, next.request())).status).toBe(409);
  expect((await undo(done)).status).toBe(409);
  for (const each of [doneThere, done]) expect((await undo(each)).status).toBe(200);
  expect([await balanceOf(finance, account), await balanceOf(finance, other)]).toEqual([0, 0]);
});

test.each([
  ['1', '2'],
  ['', ''],
])('equal Pix from two people in two files are both new (FITIDs "%s", "%s")', async (one, two) => {
  const account = await createAccount(finance);
  const day = one ? '20260301' : '20260302';
  const files: OfxRow[] = [
    [day, '100.00', 'PIX ANA', one],
    [day, '100.00', 'PIX BIA', two],
  ];
  for (const row of files)
    expect(await (await reconcile(finance, account, [row])).accept()).toMatchObject({ created: 1 });
  const both = await reconcile(finance, account, files.toReversed());
  expect(both.rows.map(({ status }) => status)).toEqual(['imported', 'imported']);
  expect(await reconcile(finance, await createAccount(finance), files.slice(0, 1))).toMatchObject({
    warnings: [expect.stringContaining('já foi importado na conta')],
    rows: [{ proposal: null }],
  });
});

test("the bank's corrections are obeyed, in the file and on what was imported", async () => {
  const account = await createAccount(finance);
  const first: OfxRow[] = [
    ['20260302', '-61.00', 'A', 'a'],
    ['20260302', '-13.00', 'B', 'b'],
  ];
  const corrections: OfxRow[] = [
    ['20260303', '-16.00', 'A', 'c', 'DEBIT', '<CORRECTFITID>a<CORRECTACTION>REPLACE'],
    ['20260303', '-13.00', 'B', 'd', 'DEBIT', '<CORRECTFITID>b<CORRECTACTION>DELETE'],
  ];
  expect((await reconcile(finance, account, [...first, ...corrections])).rows).toMatchObject([
    { amount: -1600 },
  ]);
  await (await reconcile(finance, account, first)).accept();
  const { books, rows } = await reconcile(finance, account, corrections);
  expect(rows).toMatchObject([{ proposal: null }]);
  await finance.call(statements.withdraw, { body: { ids: books!.corrected } });
  await (await reconcile(finance, account, corrections)).accept();
  await (await reconcile(finance, account, first)).accept();
  expect(await balanceOf(finance, account)).toBe(-1600);
});

test('a settlement typed after the preview stops the import, and so does an inactive account', async () => {
  const account = await createAccount(finance);
  const review = await reconcile(finance, account, [['20260305', '-31.00', 'BOLETO']]);
  const params = await bill(account, 3100);
  await pay(params, { amount: 100 });
  expect((await finance.send(statements.apply, review.request())).status).toBe(409);
  await finance.call(accounts.update, { params: account, body: { active: 0 } });
  expect((await finance.faults(statements.apply, review.request())).account_id).toContain('inativa');
  expect((await finance.faults(transactions.settle, { params, body: {} })).account_id).toContain('inativa');
});

test('a list by account or by month of cash holds what moved there and then', async () => {
  const [a, b] = [await createAccount(finance), await createAccount(finance)];
  const params = await bill(a, 1_000_000, { kind: 'receivable', description: 'Repartida' });
  await pay(params, { amount: 300_000, date: '2026-01-10' });
  await pay(params, { date: '2026-02-10', account_id: b.id });
  const cash = (month: string) => ({
    basis: 'cash',
    start_date: `2026-${month}-01`,
    end_date: `2026-${month}-28`,
  });
  const views: [object, number][] = [
    [{}, 1_000_000],
    [cash('01'), 300_000],
    [cash('02'), 700_000],
    [{ account_id: a.id }, 300_000],
    [{ account_id: b.id, sort: 'amount' }, 700_000],
  ];
  for (const [view, amount] of views) {
    const query = { ...view, search: 'Repartida' };
    expect(await listed(query)).toMatchObject({
      data: [{ in_view: { amount } }],
      totals: { receivable: amount },
    });
    expect(String(await finance.exported(transactions.list, 'csv', { query }))).toMatch(
      new RegExp(`^Total;+${amount / 100},00`, 'm'),
    );
  }
  expect((await listed({ ...cash('02'), account_id: a.id })).total).toBe(0);
});
