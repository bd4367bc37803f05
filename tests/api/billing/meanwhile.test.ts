// What happens elsewhere in the product to hours and money that are being billed.
import { expect, test } from 'vitest';
import { invoices } from '@shared/api/billing/invoices';
import { hourlyRates } from '@shared/api/billing/prices';
import { clients } from '@shared/api/catalog/clients';
import { transactions } from '@shared/api/finance/transactions';
import { activityEdits } from '@shared/api/work/activity-edits';
import { billingOffice, H, refusedBy } from '../../support/billing';
import { serverForFile } from '../../support/test-server';

const { admin, finance, contractClient, hourlyClient } = await billingOffice(await serverForFile());

const rate = (client_id: number, hourly_rate: number, starts_on = '2026-10-01') =>
  finance.call(hourlyRates.create, { body: { client_id, hourly_rate, starts_on } });

async function twins() {
  const unidentified = { kind: 'foreign', cnpj: null };
  const [kept, duplicate] = [await hourlyClient(unidentified), await hourlyClient(unidentified)];
  const merge = () =>
    admin.call(clients.merge, { params: { id: duplicate.client_id }, body: { into_id: kept.client_id } });
  return { kept, duplicate, merge };
}

test('a rate that both merged clients had is one rate, whose correction reaches the draft', async () => {
  const { kept, duplicate, merge } = await twins();
  for (const { client_id } of [kept, duplicate]) await rate(client_id, 10_000);
  await kept.log('2026-10-05', 1);
  await merge();
  await rate(kept.client_id, 12_000);
  expect(await kept.lines('2026-10')).toEqual([['hours', 1, 12_000]]);
});

test("a merged client's invoice keeps its hours and its rate, and nothing is billed again", async () => {
  const { kept, duplicate, merge } = await twins();
  for (const { client_id } of [kept, duplicate]) await rate(client_id, 10_000);
  await duplicate.log('2026-10-05', 2);
  await kept.log('2026-10-05', 1);
  const invoice = await duplicate.issue('2026-10');
  await merge();
  expect(await kept.lines('2026-10')).toEqual([['hours', 1, 10_000]]);
  const query = { key: invoice.lines[0].hours_key };
  expect((await finance.call(invoices.hours, { params: invoice, query })).data).toMatchObject([
    { seconds: 2 * H },
  ]);
  const body = { client_id: kept.client_id, hourly_rate: 1, starts_on: '2026-10-01' };
  expect(await finance.send(hourlyRates.create, { body })).toMatchObject(refusedBy(invoice));
});

test('edits in bulk neither split, refile nor remove invoiced hours', async () => {
  const { log, issue, worker, lines } = await contractClient({ hours_qty: 1 });
  const { id: activity } = await log('2026-10-05', 2);
  const invoice = await issue('2026-10');
  for (const edit of [
    { action: 'split', at: '2026-10-05 09:00:00', uuid: crypto.randomUUID(), new_part: 'later' },
    { action: 'change', set: { project_id: 1 } },
    { action: 'remove' },
  ])
    expect(
      await worker.send(activityEdits.apply, { body: { edits: [{ activity, ...edit }] } }),
    ).toMatchObject(refusedBy(invoice));
  expect(await lines('2026-10')).toEqual([]);
});

test("interest on an invoice is not sent to change the receivable's amount, which is locked", async () => {
  const { transaction_id: id, net } = await (await contractClient()).issue('2026-10');
  expect(await finance.faults(transactions.settle, { params: { id }, body: { amount: net + 640 } })).toEqual({
    amount: expect.stringContaining('outra transação'),
  });
});
