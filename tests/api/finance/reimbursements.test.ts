import { expect, test } from 'vitest';
import { accounts } from '@shared/api/finance/accounts';
import { activities } from '@shared/api/work/activities';
import { categories } from '@shared/api/finance/categories';
import { expenses } from '@shared/api/work/expenses';
import { reimbursements } from '@shared/api/finance/reimbursements';
import { search } from '@shared/api/platform/search';
import { transactions } from '@shared/api/finance/transactions';
import { upload } from '../../support/api-client';
import { createProject } from '../../support/builders';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
server.setClock('2026-12-10 12:00:00');
const admin = await server.signedIn('admin');
const finance = await server.signedIn('finance');
const account = await admin.call(accounts.create, { body: { name: 'Movimento', type_id: 1, company_id: 1 } });

const until = '2026-11-30';
const LUNCH = { type_id: 1, center_id: 1, description: 'Almoço', date: until, amount: 40.1 };
const files = [upload('nota.txt', 'R$ 40,10')];

async function claimant(name = 'Pessoa') {
  const owner = await server.signedIn('consultant', { name });
  const spend = (fields = {}) => owner.call(expenses.create, { body: { ...LUNCH, ...fields } });
  const lunch = await spend();
  const params = { id: lunch.user_id };
  const review = () => finance.call(reimbursements.review, { params, query: { until } });
  const request = async () => ({
    params,
    body: {
      until,
      fingerprint: (await review()).fingerprint,
      due_date: '2026-12-15',
      account_id: account.id,
    },
  });
  const reimburse = async () => finance.call(reimbursements.create, await request());
  return { owner, spend, lunch, review, request, reimburse };
}

test('one payable covers the refundable expenses up to the cut-off, once, even with two reviewers', async () => {
  const { spend, lunch, request } = await claimant('Zuleica');
  const taxi = await spend({ amount: 0.29 });
  await spend({ refundable: 0 });
  await spend({ date: '2026-12-01', amount: 5 });
  await claimant();
  const pending = async () =>
    (await finance.call(reimbursements.pending, { query: { search: 'zuleica' } })).data;
  expect(await pending()).toMatchObject([{ count: 3, amount: 4539, oldest: until }]);

  const sent = await request();
  const replies = await Promise.all([finance, admin].map((api) => api.send(reimbursements.create, sent)));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  const payable = replies.find(({ status }) => status === 201)?.body;
  expect(payable).toMatchObject({ kind: 'payable', amount: 4039, user: { name: 'Zuleica' }, category_id: 3 });
  expect((await finance.call(reimbursements.expenses, { params: payable })).data).toMatchObject([
    { id: lunch.id },
    { id: taxi.id },
  ]);
  expect(await pending()).toMatchObject([{ count: 1, amount: 500 }]);
});

test('whatever changes after the review is refused', async () => {
  const { owner, spend, lunch: params, request, reimburse } = await claimant();
  const other = await spend();
  for (const change of [
    () => owner.call(expenses.update, { params, body: { amount: 400 } }),
    () => owner.call(expenses.attach, { params, files }),
    () => owner.call(expenses.remove, { params: other }),
    () => spend(),
  ]) {
    const sent = await request();
    await change();
    const { status, body } = await finance.send(reimbursements.create, sent);
    expect([status, JSON.stringify(body)]).toEqual([409, expect.stringContaining('As despesas mudaram')]);
  }
  expect(await reimburse()).toMatchObject({ amount: 44_010 });
});

test('a returned expense waits for its owner to mend or resubmit it', async () => {
  const { owner, lunch: params, review } = await claimant();
  const stranger = await server.signedIn('consultant');
  expect(await finance.faults(reimbursements.sendBack, { params, body: { reason: ' ' } })).toEqual({
    reason: 'Motivo é requerido',
  });
  for (const mend of [
    () => owner.call(expenses.update, { params, body: { description: 'Almoço com o cliente' } }),
    () => owner.call(expenses.attach, { params, files }),
    () => owner.call(reimbursements.resubmit, { params }),
  ]) {
    await finance.call(reimbursements.sendBack, { params, body: { reason: 'Falta a nota' } });
    expect(await review()).toMatchObject({ amount: 0, expenses: [], returned: [{ id: params.id }] });
    expect((await owner.call(expenses.show, { params })).return_reason).toBe('Falta a nota');
    expect((await stranger.send(reimbursements.resubmit, { params })).status).toBe(403);
    await mend();
    expect(await review()).toMatchObject({ amount: 4010, returned: [] });
  }
});

test('reimbursed expenses and their sum are locked until the reimbursement is undone', async () => {
  const { owner, lunch: params, review, reimburse } = await claimant();
  const [receipt] = (await owner.call(expenses.attach, { params, files })).attachments;
  const payable = await reimburse();
  const attempts = await Promise.all([
    owner.send(expenses.update, { params, body: { amount: 1 } }),
    admin.send(expenses.remove, { params }),
    owner.send(expenses.attach, { params, files }),
    owner.send(expenses.detach, { params: { id: params.id, fileId: receipt.id } }),
    finance.send(reimbursements.sendBack, { params, body: { reason: 'Tarde' } }),
  ]);
  expect(attempts.map(({ status }) => status)).toEqual([409, 409, 409, 409, 409]);
  for (const body of [{ amount: 1 }, { kind: 'receivable' }]) {
    expect(Object.keys(await finance.faults(transactions.update, { params: payable, body }))).toEqual(
      Object.keys(body),
    );
  }
  await finance.call(transactions.update, {
    params: payable,
    body: { amount: 4010, due_date: '2027-01-20' },
  });

  const { settlements } = await finance.call(transactions.settle, { params: payable, body: {} });
  expect((await owner.call(expenses.show, { params })).reimbursement).toEqual({ id: payable.id, paid: true });
  const december = { start_date: '2026-12-01', end_date: '2026-12-31', status: 'paid' } as const;
  expect((await finance.call(transactions.list, { query: december })).total).toBe(0);
  expect((await finance.call(transactions.list, { query: { ...december, basis: 'cash' } })).total).toBe(1);

  expect((await finance.send(transactions.remove, { params: payable })).status).toBe(409);
  await finance.call(transactions.unsettle, { params: { id: payable.id, settlementId: settlements[0].id } });
  await finance.call(transactions.remove, { params: payable });
  await owner.call(expenses.update, { params, body: { amount: 1 } });
  expect(await review()).toMatchObject({ amount: 100 });
});

test('a reimbursed expense follows its activity only once released', async () => {
  const { owner, spend, reimburse } = await claimant();
  const [first, second] = [await createProject(admin), await createProject(admin)];
  const visit = await owner.call(activities.create, {
    body: {
      description: 'Visita',
      project_id: first.id,
      type_id: 1,
      timestamp_start: `${until} 09:00:00`,
      timestamp_end: `${until} 10:00:00`,
    },
  });
  const params = await spend({ activity_id: visit.id });
  const payable = await reimburse();
  await owner.call(activities.update, { params: visit, body: { project_id: second.id } });
  expect((await owner.call(expenses.show, { params })).project_id).toBe(first.id);
  await finance.call(transactions.remove, { params: payable });
  expect((await owner.call(expenses.show, { params })).project_id).toBe(second.id);
});

test('finance finds accounts and categories in the global search', async () => {
  await finance.call(categories.create, { body: { name: 'Movimento de cargas', category_id: 2 } });
  const { data } = await finance.call(search.records, { query: { search: 'movimento' } });
  expect(data).toMatchObject([{ kind: 'financial.accounts' }, { kind: 'financial.sub.categories' }]);
});
