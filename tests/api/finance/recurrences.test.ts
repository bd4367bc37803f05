import { expect, test } from 'vitest';
import { jobs } from '@server/finance/recurrences/jobs';
import { recurrences } from '@shared/api/finance/recurrences';
import { transactions } from '@shared/api/finance/transactions';
import { createAccount } from '../../support/ledger';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-01-31 12:00:00');
const finance = await server.signedIn('finance');
const account = await createAccount(finance);
const body = {
  kind: 'payable',
  description: 'Aluguel',
  amount: 500,
  account_id: account.id,
  frequency: 'monthly',
  starts_on: '2025-12-31',
} as const;

const made = async () => (await finance.call(transactions.list, { query: { account_id: account.id } })).data;
const summary = async () => (await made()).map(({ due_date, amount }) => `${due_date.slice(5)} ${amount}`);

test('refuses a schedule that makes no sense', async () => {
  for (const fault of [
    { ends_on: '2025-12-01' },
    { starts_on: '2016-01-31' },
    { frequency: 'daily' },
    { amount: 0 },
  ])
    expect(Object.keys(await finance.faults(recurrences.create, { body: { ...body, ...fault } }))).toEqual(
      Object.keys(fault),
    );
  expect(await made()).toEqual([]);
});

test('a recurrence keeps three months ahead, and its changes spare the past and what was changed by hand', async () => {
  const params = await finance.call(recurrences.create, { body });
  const change = (fields: object) => finance.call(recurrences.update, { params, body: fields });
  expect(await summary()).toEqual(['12-31 500', '01-31 500', '02-28 500', '03-31 500', '04-30 500']);
  const [, , february, march, april] = await made();
  expect(february).toMatchObject({ installments: 1, recurrence_id: params.id });
  await finance.call(transactions.update, { params: february, body: { amount: 555 } });
  await finance.call(transactions.remove, { params: march });
  await finance.call(transactions.settle, { params: april, body: {} });
  await change({ amount: 600 });
  expect(await finance.faults(recurrences.update, { params, body: { frequency: 'weekly' } })).toHaveProperty(
    'frequency',
  );

  server.setClock('2026-02-01 12:00:00');
  await Promise.all([1, 2].map(() => jobs[0].run(server.app, new AbortController().signal)));
  const whole = ['12-31 500', '01-31 600', '02-28 555', '04-30 500', '05-31 600'];
  expect(await summary()).toEqual(whole);
  await change({ ends_on: '2026-04-01' });
  expect(await summary()).toEqual(whole.slice(0, 4));
  await change({ ends_on: null });
  expect(await summary()).toEqual(whole);

  expect((await finance.call(recurrences.list, { query: { search: 'aluguel' } })).data).toMatchObject([
    { amount: 600 },
  ]);
  await finance.call(recurrences.remove, { params });
  expect(await summary()).toEqual(['12-31 500', '01-31 600', '04-30 500']);
});
