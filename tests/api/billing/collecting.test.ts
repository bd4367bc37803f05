import { expect, test } from 'vitest';
import { collecting } from '@shared/api/billing/collecting';
import { invoiceLetter } from '@shared/api/billing/letters';
import { nfse } from '@shared/api/billing/nfse';
import { postDueReminders } from '@server/billing/collecting/reminders';
import { download } from '../../support/api-client';
import { invoicingDesk } from '../../support/invoicing';
import { readSheet } from '../../support/spreadsheet';
import { serverForFile } from '../../support/test-server';

const server = await serverForFile();
const { finance, smtp, setMail, setTerms, servedClient, issue, pay, cancel, deliver, mailTo } =
  await invoicingDesk(server);

const issueTo = async (recipients: string[], due_date: string) =>
  issue((await servedClient({ recipients })).id, { due_date });
const late = await issueTo(['atraso@example.com'], '2026-12-10');
const partly = await issueTo(['parte@example.com'], '2026-12-11');
const paid = await issueTo(['paga@example.com'], '2026-12-10');
const cancelled = await issueTo(['cancelada@example.com'], '2026-12-10');
const unreachable = await issueTo([], '2027-01-10');
await pay(partly, { amount: 100_033 });
await pay(paid);
await cancel(cancelled);
await setMail(1);

async function remindAt(time: string) {
  server.setClock(time);
  await Promise.all([postDueReminders(server.app), postDueReminders(server.app)]);
  await deliver();
}

test('what is still owed is added up by age', async () => {
  server.setClock('2027-01-10 23:59:00');
  const { totals, clients, invoices } = await finance.call(collecting.aging, { query: {} });
  expect(totals).toEqual({
    not_due: 888_500,
    days_30: 788_467,
    days_60: 888_500,
    days_90: 0,
    older: 0,
    overdue: 1_676_967,
  });
  expect(clients.map(({ client }) => client.id)).toEqual(
    [late, partly, unreachable].map(({ client_id }) => client_id),
  );
  expect(invoices).toMatchObject([
    { id: late.id, days_overdue: 31, band: 'days_60', reminded_at: null },
    { id: partly.id, days_overdue: 30, band: 'days_30', outstanding: 788_467 },
  ]);
  expect((await finance.call(collecting.aging, { query: { client_id: paid.client_id } })).clients).toEqual(
    [],
  );
});

test('reminders are off until switched on, and then go once for each step, in office hours', async () => {
  await remindAt('2026-12-14 10:00:00');
  expect(await finance.call(collecting.reminders)).toMatchObject({ active: 0 });
  expect(await finance.faults(collecting.saveReminders, { body: { active: 1, steps: [] } })).toHaveProperty(
    'steps',
  );
  await finance.call(collecting.saveReminders, { body: { active: 1, steps: [30, 1, 3] } });
  await remindAt('2026-12-19 10:00:00');
  await remindAt('2026-12-21 00:10:00');
  expect(smtp.received).toEqual([]);

  await remindAt('2026-12-21 10:00:00');
  await remindAt('2026-12-22 10:00:00');
  expect(smtp.received.flatMap(({ recipients }) => recipients).toSorted()).toEqual([
    'atraso@example.com',
    'parte@example.com',
  ]);
  const [{ subject, html, attachments }] = mailTo('parte@example.com');
  expect([subject, attachments.length]).toEqual([expect.stringContaining('venceu em 11/12/2026'), 1]);
  expect(html).toContain('R$ 7.884,67');
  expect(html).not.toContain(partly.pix);
  expect((await finance.call(collecting.aging, { query: {} })).invoices[0].reminded_at).toBe(
    '2026-12-21 10:00:00',
  );
});

test('a reminder still in the queue is dropped on payment, and one with no recipient waits for one', async () => {
  smtp.refuse.recipient = 451;
  await remindAt('2027-01-11 10:00:00');
  delete smtp.refuse.recipient;
  await pay(partly);
  await remindAt('2027-01-11 12:00:00');
  expect([mailTo('atraso@example.com').length, mailTo('parte@example.com').length]).toEqual([2, 1]);
  const { data } = await finance.call(invoiceLetter.list, { params: unreachable });
  expect(data.filter(({ kind }) => kind === 'reminder')).toMatchObject([{ status: 'no_recipient', step: 1 }]);
  await setTerms(unreachable.client_id, { recipients: ['novo@example.com'] });
  await remindAt('2027-01-11 13:00:00');
  expect(mailTo('novo@example.com')).toHaveLength(1);
});

const exported = async (query: object) =>
  download((await finance.call(collecting.accountant, { query })).url);
const december = { start_date: '2026-12-01', end_date: '2026-12-31' };

test("the accountant's sheet has every number, a column for each tax, and no cancelled amount", async () => {
  await finance.call(nfse.save, { params: late, body: { number: '=1207' } });
  const rows = await readSheet(await exported(december));
  expect(
    rows.map((row) => [
      row.Fatura,
      row.Situação,
      row['Valor bruto'],
      row['ISS retido'],
      row['Valor líquido'],
    ]),
  ).toEqual([
    [1, 'Vencida', 10_000, 500, 8885],
    [2, 'Paga', 10_000, 500, 8885],
    [3, 'Paga', 10_000, 500, 8885],
    [4, 'Cancelada', null, null, null],
    [5, 'Vencida', 10_000, 500, 8885],
    ['Total', null, 40_000, 2000, 35_540],
  ]);
  expect(String(await exported({ ...december, format: 'csv' }))).toContain("'=1207");
});

test('by payment, the shares of an invoice paid over two months add up to its own figures', async () => {
  const sharesIn = async (period: object) =>
    (await readSheet(await exported({ ...period, by: 'payment' })))
      .filter((row) => row.Fatura === partly.number)
      .map((row) => [row.Recebido, row['PIS retido'], row['Valor bruto']]);
  expect(await sharesIn(december)).toEqual([[1000.33, 7.32, 1125.87]]);
  expect(await sharesIn({ start_date: '2027-01-01', end_date: '2027-01-31' })).toEqual([
    [7884.67, 57.68, 8874.13],
  ]);
});
