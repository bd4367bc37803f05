// Money is in cents, and time in seconds.
import * as v from 'valibot';
import { codesOf, INVOICE_STATUSES } from '../../domain/billing/words';
import { endpoint } from '../core/endpoint';
import { day, form, id, month, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { nullableNumber, nullableText, stamps } from '../core/replies';
import { billedExpenses, billedHours, figures, hoursFields, line } from './figures';
import { letterStatus } from './letters';

const addition = 'billing';
const reading = { method: 'GET', access: 'billing.show', addition } as const;
const changing = { method: 'POST', access: 'billing.issue', addition } as const;

const status = v.picklist(codesOf(INVOICE_STATUSES));

/** Its names, address and recipients are as they were when it was issued. `due_date` follows the receivable. */
export const invoice = v.object({
  id: v.number(),
  number: v.number(),
  status,
  ...figures,
  lines: v.array(line),
  issued_on: v.string(),
  /** A CNPJ or CPF, without punctuation. */
  client_tax_id: nullableText,
  client_address: nullableText,
  company_name: v.string(),
  company_tax_id: nullableText,
  /** The client's ISS rate, withheld or not. */
  iss_percent: nullableNumber,
  notes: nullableText,
  /** The receivable, and how much of it was paid. None when the net is zero, or once cancelled. */
  transaction_id: nullableNumber,
  settled: v.number(),
  /** The Pix "copia e cola" code, for what is still owed. None without a key, or once paid or cancelled. */
  pix: nullableText,
  /** The least advanced of its recipients' latest e-mails: `sent` only when all have it. Null if never mailed. */
  mail_status: v.nullable(letterStatus),
  nfse_number: nullableText,
  cancelled_at: nullableText,
  cancel_reason: nullableText,
  ...stamps,
});
export type Invoice = v.InferOutput<typeof invoice>;

export const issueForm = form({
  client_id: id('Cliente é requerido'),
  month: month(),
  /** The draft's. If the draft has changed since, the answer is 409. */
  fingerprint: text('Informe o fingerprint da prévia'),
  /** By default, the draft's. */
  due_date: optional(day()),
  /** Printed on it, such as the client's order number. */
  notes: optionalText(2000),
});

export const cancelForm = form({ reason: text('Informe o motivo', 500) });

export const invoices = {
  list: endpoint({
    ...reading,
    path: 'invoices',
    summary: 'List invoices. The totals leave out cancelled ones',
    query: listQuery(['number', 'client', 'month', 'issued_on', 'due_date', 'gross', 'net', 'id'], {
      client_id: optionalId(),
      month: optional(month()),
      /** `unpaid` is open or overdue, and `live` anything but cancelled. */
      status: optional(
        v.picklist(
          [...status.options, 'unpaid', 'live'],
          'Use open, overdue, unpaid, paid, live ou cancelled',
        ),
      ),
      transaction_id: optionalId(),
    }),
    response: v.object({
      ...page(invoice).entries,
      totals: v.object({ gross: v.number(), net: v.number(), open: v.number() }),
    }),
  }),
  show: endpoint({ ...reading, path: 'invoices/:id', summary: 'Read an invoice', response: invoice }),
  create: endpoint({
    ...changing,
    path: 'invoices',
    summary: "Issue a client's draft for a month, with its receivable",
    body: issueForm,
    response: invoice,
    status: 201,
  }),
  cancel: endpoint({
    ...changing,
    path: 'invoices/:id/cancel',
    summary: 'Cancel an invoice: it keeps its number, loses its receivable and frees what it billed',
    body: cancelForm,
    response: invoice,
  }),
  hours: endpoint({
    ...reading,
    path: 'invoices/:id/hours',
    summary: 'List the hours behind an invoice, or behind one of its figures. A cancelled one has none',
    query: form(hoursFields),
    response: billedHours,
  }),
  expenses: endpoint({
    ...reading,
    path: 'invoices/:id/expenses',
    summary: 'List the expenses that an invoice passed on. A cancelled one has none',
    response: billedExpenses,
  }),
};
