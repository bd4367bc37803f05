import { expect, onTestFinished, test } from 'vitest';
import { seedExample } from '@server/example/seed';
import { drafts } from '@shared/api/billing/drafts';
import { invoices } from '@shared/api/billing/invoices';
import { startTestServer } from '../../support/test-server';

test('the example has two billed months, an overdue invoice, and a month ready to bill', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  // The months straddle the change of taxes.
  server.setClock('2027-02-01 09:00:00');
  await seedExample(server.app);
  const finance = await server.signedIn('finance');
  const issued = (await finance.call(invoices.list, { query: { perPage: 100 } })).data;
  expect(new Set(issued.map(({ month }) => month))).toEqual(new Set(['2026-11', '2026-12']));
  expect(issued.filter(({ status }) => status !== 'paid')).toMatchObject([{ status: 'overdue' }]);
  const { data } = await finance.call(drafts.list, { query: await finance.call(drafts.nextMonth) });
  expect(data.flatMap(({ blockers }) => blockers)).toEqual([]);
  const kinds = new Set(data.flatMap(({ lines }) => lines.map(({ kind }) => kind)));
  expect(kinds).toEqual(new Set(['fee', 'overage', 'hours', 'expense', 'other']));
});
