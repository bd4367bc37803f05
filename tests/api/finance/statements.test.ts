import { expect, test } from 'vitest';
import { statements } from '@shared/api/finance/statements';
import { transactions } from '@shared/api/finance/transactions';
import { balanceOf, createAccount, createTransaction } from '../../support/ledger';
import { ofxFile, ofxStatement, type OfxRow } from '../../support/ofx';
import { sending } from '../../support/reconciling';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-03-25 12:00:00');
const finance = await server.signedIn('finance');
const admin = await server.signedIn('admin');

const preview = (file: string | Buffer, body = {}) => finance.call(statements.preview, sending(file, body));
const review = async (account_id: number, rows: OfxRow[]) =>
  (await preview(ofxFile(ofxStatement(rows)), { account_id })).rows;
const accepting = (account_id: number, rows: Awaited<ReturnType<typeof review>>) => ({
  body: {
    account_id,
    rows: rows.map(({ matches: [match], suggested, ...row }) => ({
      ...row,
      action: suggested ? ('match' as const) : ('create' as const),
      transaction_id: match?.transaction_id,
      settlement_id: match?.settlement_id,
    })),
  },
});

const MEMO = 'CRÉDITO [a] {b} "c" \\ 100% $& < 2';
const SAMPLE = ofxFile(
  ofxStatement([
    ['00000000', '900.00', 'Saldo Anterior'],
    ['20260301000000[-3:GMT]', '     1.400,50', MEMO, '1'],
    ['20260302235959', '-1,000.00', 'A &amp; B', '2'],
    ['20260303', '-,5', '', ''],
    ['20260303', '2.500', 'SALDO DE SALARIO'],
    ['20260303', '   .  ', 'SALDO DIA', '0'],
  ]),
);
const closed = SAMPLE.replaceAll(/<(TRNTYPE|DTPOSTED|TRNAMT|FITID|MEMO|ACCTID)>(.*)/g, '<$1>$2</$1>');

test.each<[string, string | Buffer]>([
  ['open tags, in UTF-8 labelled 1252', SAMPLE],
  ['closed tags on one line', closed.replaceAll('\n', '')],
  ['XML', closed.replace(/^.*?<OFX>/s, '<?xml version="1.0"?><?OFX OFXHEADER="200"?><OFX>')],
  ['mixed tags and bare CR', SAMPLE.replaceAll(/<MEMO>.*/g, '$&</MEMO>').replaceAll('\n', '\r')],
  ['a card', SAMPLE.replaceAll('STMTRS', 'CCSTMTRS').replaceAll('BANKACCT', 'CCACCT')],
  ['windows-1252', Buffer.from(SAMPLE, 'latin1')],
  ['marked UTF-8', `\uFEFF${SAMPLE}`],
  ['UTF-16', Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le')],
  ['unmarked big-endian UTF-16', Buffer.from(SAMPLE, 'utf16le').swap16()],
])('reads %s, less the balance rows', async (_, file) => {
  const read = await preview(file);
  expect(read.statements).toEqual([{ number: '12345-6', count: 4, total: 40_250 }]);
  expect(read.rows.map(({ date, amount, description }) => [date, amount, description])).toEqual([
    ['2026-03-01', 140_050, MEMO],
    ['2026-03-02', -100_000, 'A & B'],
    ['2026-03-03', -50, 'Lançamento do extrato'],
    ['2026-03-03', 250, 'SALDO DE SALARIO'],
  ]);
});

const amountsIn = async (rows: OfxRow[], body = {}) =>
  (await preview(ofxFile(ofxStatement(rows)), body)).rows.map(({ amount }) => amount);

test('takes the sign from the type only where no amount is negative', async () => {
  const rows: OfxRow[] = [
    ['20260301', '150.00', 'TARIFA', '1', 'DEBIT'],
    ['20260302', '900.00', 'PIX', '2', 'CREDIT'],
  ];
  expect(await amountsIn(rows)).toEqual([-15_000, 90_000]);
  expect(await amountsIn([...rows, ['20260303', '-1', 'IOF']])).toEqual([15_000, 90_000, -100]);
  const unsure = await review((await createAccount(finance)).id, [
    ...rows,
    ['20260303', '1', 'TED', '3', 'XFER'],
  ]);
  expect(unsure.map(({ proposal }) => proposal?.action)).toEqual(['create', 'create', undefined]);
});

test('leaves out a row only if its whole description says balance, and brings it back on request', async () => {
  const rows: OfxRow[] = [
    ['20260310', '5000.00', 'Saldo 2/2', '1', 'CREDIT', '<NAME>PIX RECEBIDO'],
    ['20260311', '-1200.00', 'Saldo total da fatura cartao'],
    ['20260312', '3800.00', 'SALDO PARCIAL'],
    ['20260312', '3800.00', 'S A L D O em 12/03/2026'],
  ];
  expect(await amountsIn(rows)).toEqual([500_000, -120_000]);
  expect((await preview(ofxFile(ofxStatement(rows)))).left_out).toMatchObject([
    { position: 3, restorable: true },
    { position: 4 },
  ]);
  expect(await amountsIn(rows, { include: '3' })).toEqual([500_000, -120_000, 380_000]);
});

test('another currency never enters as reais', async () => {
  const row = (group: string): OfxRow => [
    '20260310',
    '-150',
    'HOSTING',
    group,
    'DEBIT',
    `<${group}><CURRATE>5<CURSYM>USD</${group}>`,
  ];
  const inReais = ofxStatement([row('ORIGCURRENCY'), row('CURRENCY'), ['20260311', '-1', 'IOF']]);
  expect(await preview(ofxFile(inReais), { include: '2' })).toMatchObject({
    rows: [{ fitid: 'ORIGCURRENCY' }, { amount: -100 }],
    left_out: [{ reason: expect.stringContaining('USD'), restorable: false }],
  });
  const inDollars = inReais.replace('BRL', 'USD');
  expect((await finance.faults(statements.preview, sending(ofxFile(inDollars)))).files).toContain(
    'está em USD',
  );
  expect((await preview(ofxFile(inDollars, inReais))).rows).toEqual([]);
});

test('reads the characters that windows-1252 adds to Latin-1', async () => {
  const file = Buffer.from(ofxFile(ofxStatement([['20260301', '1', '\x80 \x96']])), 'latin1');
  expect((await preview(file)).rows[0]?.description).toBe('€ –');
});

test.each([
  ['', 'está vazio'],
  ['%PDF-1.7', 'não é um extrato OFX'],
  [SAMPLE.slice(0, 20), 'está incompleto'],
  [SAMPLE.slice(0, -200), 'está incompleto'],
  [SAMPLE.replace('</STMTTRN>', ''), 'está danificado'],
  [ofxFile(), 'não traz extrato'],
  [ofxFile(ofxStatement([['20260301', 'dez', 'PIX']])), 'lançamento 1 do extrato tem um valor ilegível'],
  [ofxFile(ofxStatement([['20260231', '10', 'PIX']])), 'uma data ilegível'],
])('refuses bad file %#, naming the cause', async (file, cause) => {
  expect(await finance.send(statements.preview, sending(file))).toMatchObject({
    status: 400,
    body: [{ field: 'files', message: expect.stringContaining(cause) }],
  });
});

test("finds each statement's account by its number, and warns of another", async () => {
  const account = await createAccount(finance, { bank_account: '77.001-2' });
  const file = ofxFile(ofxStatement([], '555'), ofxStatement([['20260301', '1', 'PIX']], '0001 00770012'));
  expect(await preview(file)).toMatchObject({ account_id: null, statements: [{ count: 0 }, { count: 1 }] });
  expect(await preview(file, { statement: 1 })).toMatchObject({ account_id: account.id, warnings: [] });
  expect((await preview(file, { account_id: account.id })).warnings).toEqual([
    expect.stringContaining('O extrato é da conta 555'),
  ]);
});

test('matches open entries, typed settlements and transfers, each once', async () => {
  const [account, other] = [await createAccount(finance), await createAccount(finance)];
  const open = await createTransaction(finance, other.id, { amount: 1100 });
  const typed = await createTransaction(finance, account.id, { amount: 2200, kind: 'payable' });
  const misplaced = await createTransaction(finance, other.id, { amount: 4400 });
  for (const params of [typed, misplaced]) await finance.call(transactions.settle, { params, body: {} });
  const transfer = await finance.call(transactions.transfer, {
    body: { from_account_id: account.id, to_account_id: other.id, amount: 3300, date: '2026-03-20' },
  });
  const rows = await review(account.id, [
    ['20260316', '11.00', 'PIX'],
    ['20260319', '11.00', 'PIX'],
    ['20260321', '-22.00', 'BOLETO'],
    ['20260320', '-33.00', 'TED'],
    ['20260324', '44.00', 'PIX'],
  ]);
  expect(rows.map(({ suggested, matches }) => [suggested, matches[0]?.transaction_id])).toEqual([
    [false, open.id],
    [true, open.id],
    [true, typed.id],
    [true, transfer.id],
    [false, misplaced.id],
  ]);
  expect(await balanceOf(finance, account)).toBe(-5500);

  const chosen = rows.map((row, index) => ({ ...row, suggested: index > 0 }));
  expect(await finance.call(statements.apply, accepting(account.id, chosen))).toMatchObject({
    matched: 4,
    created: 1,
  });
  expect([await balanceOf(finance, account), await balanceOf(finance, other)]).toEqual([1100, 3300]);
  expect(await finance.call(transactions.show, { params: open })).toMatchObject({
    status: 'paid',
    settlements: [{ date: '2026-03-19', account: { id: account.id } }],
  });
  const again = accepting(
    account.id,
    chosen.slice(2, 3).map((row) => ({ ...row, fitid: 'outro' })),
  );
  expect((await finance.send(statements.apply, again)).status).toBe(409);
});

test('identical rows both count, and a repeated, simultaneous or overlapping import adds nothing', async () => {
  const account = await createAccount(finance);
  const fee: OfxRow = ['20260310', '-7.00', 'TARIFA', '9'];
  const request = accepting(account.id, await review(account.id, [fee, fee]));
  const results = await Promise.all([finance, admin].map((api) => api.call(statements.apply, request)));
  expect(results.map(({ created }) => created).toSorted((a, b) => a - b)).toEqual([0, 2]);

  const overlapping = await review(account.id, [fee, fee, fee, ['20260326', '-1', 'AGENDADO']]);
  expect(overlapping.map(({ status }) => status)).toEqual(['imported', 'imported', 'new', 'future']);
  await finance.call(statements.apply, accepting(account.id, overlapping.slice(0, 3)));
  expect(await balanceOf(finance, account)).toBe(-2100);
  expect(await review(account.id, [['20260310', '-7.00', 'TARIFA', '10']])).toMatchObject([
    { status: 'lookalike' },
  ]);
});

test('an ignored row is remembered and may still be imported, and undoing its settlement frees it', async () => {
  const account = await createAccount(finance);
  const read = () => review(account.id, [['20260311', '-8.00', 'TARIFA']]);
  const decide = async (fields: { action: 'ignore' | 'create'; category_id?: number }) =>
    finance.call(statements.apply, {
      body: { account_id: account.id, rows: (await read()).map((row) => ({ ...row, ...fields })) },
    });
  await decide({ action: 'ignore' });
  expect(await read()).toMatchObject([{ status: 'ignored' }]);
  await decide({ action: 'create', category_id: 9 });
  const id = (await read())[0]!.transaction_id!;
  const entry = await finance.call(transactions.show, { params: { id } });
  expect(entry).toMatchObject({ kind: 'payable', amount: 800, category_id: 9, status: 'paid' });
  await finance.call(transactions.unsettle, { params: { id, settlementId: entry.settlements[0]!.id } });
  expect(await read()).toMatchObject([{ status: 'new', suggested: true, matches: [{ transaction_id: id }] }]);
});

test('one refused row imports none, and is named', async () => {
  const account = await createAccount(finance);
  const params = await createTransaction(finance, account.id, { amount: 9900 });
  const rows = await review(account.id, [
    ['20260318', '-5.00', 'TARIFA'],
    ['20260320', '99.00', 'PIX'],
  ]);
  const backwards = accepting(
    account.id,
    rows.map((row) => ({ ...row, amount: -Math.abs(row.amount) })),
  );
  expect((await finance.send(statements.apply, backwards)).status).toBe(400);
  await finance.call(transactions.settle, { params, body: {} });
  expect(await finance.send(statements.apply, accepting(account.id, rows))).toMatchObject({
    status: 409,
    body: { message: 'Nada foi importado. 20/03/2026, PIX, R$ 99,00: "Mensalidade" já está paga.' },
  });
  expect(await balanceOf(finance, account)).toBe(9900);
});
