// What the accountant needs: invoices by their issue date, or their payments by the day the money came.
import { sql } from 'kysely';
import type { Tax } from '@shared/api/billing/figures';
import type { Invoice } from '@shared/api/billing/invoices';
import { INVOICE_STATUSES, TAX_EFFECTS } from '@shared/domain/billing/words';
import { formatMonth, type Day, type DayRange } from '@shared/domain/calendar';
import { formatTaxId } from '@shared/domain/cnpj';
import { sumOf } from '@shared/domain/rows';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import type { Sheet, SheetColumn } from '../../platform/sheet';
import { onDays } from '../../support/tickets/report/queries';
import { readInvoices } from '../invoices/queries';

/** An invoice, or one payment's share of it. A cancelled invoice has no figures. */
interface Entry {
  invoice: Invoice;
  net: number | null;
  taxes: Tax[];
  paid_on: Day | undefined;
}

/** The look-up gives an invoice's payments, the oldest first. */
async function loadPayments(
  { db }: Scope,
  invoices: Invoice[],
): Promise<(of: Invoice) => Row<'settlements'>[]> {
  const payments = await db
    .selectFrom('settlements')
    .selectAll()
    .where(
      isAmong(
        'transaction_id',
        invoices.map(({ transaction_id }) => transaction_id),
      ),
    )
    .orderBy('date')
    .orderBy('id')
    .execute();
  const byReceivable = Map.groupBy(payments, ({ transaction_id }): number | null => transaction_id);
  return ({ transaction_id }) => byReceivable.get(transaction_id) ?? [];
}

const taxesDue = ({ taxes }: Invoice): Tax[] => taxes.filter(({ amount }) => amount > 0);

const taxHeader = ({ code, effect }: Tax): string => `${code} ${TAX_EFFECTS[effect].toLowerCase()}`;

const money = (header: string, value: (entry: Entry) => number | null): SheetColumn<Entry> => ({
  header,
  kind: 'money',
  total: true,
  value,
});

const grossOf = ({ net, taxes }: Entry): number | null =>
  net === null
    ? null
    : net + sumOf(taxes, ({ effect, amount }) => (effect === 'withheld' ? amount : -amount));

const commonColumns = (entries: Entry[]): SheetColumn<Entry>[] => [
  { header: 'Fatura', kind: 'integer', value: ({ invoice }) => invoice.number },
  { header: 'NFS-e', width: 12, value: ({ invoice }) => invoice.nfse_number },
  { header: 'Emissão', kind: 'day', value: ({ invoice }) => invoice.issued_on },
  { header: 'Competência', width: 12, value: ({ invoice }) => formatMonth(invoice.month) },
  { header: 'Cliente', width: 40, value: ({ invoice }) => invoice.client.name },
  { header: 'CNPJ ou CPF', width: 20, value: ({ invoice: { client_tax_id: id } }) => id && formatTaxId(id) },
  money('Valor bruto', grossOf),
  ...[...new Set(entries.flatMap(({ taxes }) => taxes.map(taxHeader)))].map((header) =>
    money(header, ({ taxes }) => taxes.find((tax) => taxHeader(tax) === header)?.amount ?? null),
  ),
];

/** Cancelled ones are listed, so that no number is missing. */
export async function issuedSheet(scope: Scope, range: DayRange): Promise<Sheet<Entry>> {
  const invoices = await readInvoices(scope, onDays('invoices.issued_on', range));
  const paymentsOf = await loadPayments(scope, invoices);
  const entries = invoices.map((invoice) => ({
    invoice,
    paid_on: paymentsOf(invoice).at(-1)?.date,
    ...(invoice.status === 'cancelled'
      ? { net: null, taxes: [] }
      : { net: invoice.net, taxes: taxesDue(invoice) }),
  }));
  const columns: SheetColumn<Entry>[] = [
    ...commonColumns(entries),
    money('Valor líquido', ({ net }) => net),
    { header: 'Vencimento', kind: 'day', value: ({ invoice }) => invoice.due_date },
    { header: 'Situação', width: 12, value: ({ invoice }) => INVOICE_STATUSES[invoice.status] },
    money('Recebido', ({ invoice }) => invoice.settled),
    { header: 'Último pagamento', kind: 'day', value: ({ paid_on }) => paid_on },
    { header: 'Motivo do cancelamento', value: ({ invoice }) => invoice.cancel_reason },
  ];
  return { title: `Faturas ${range.from} a ${range.to}`, columns, batches: [entries] };
}

/** A part payment bears its share of each tax. The running total is what is rounded, so the shares add up. */
export async function paymentsSheet(scope: Scope, range: DayRange): Promise<Sheet<Entry>> {
  const paidThen = scope.db.selectFrom('settlements').select('transaction_id').where(onDays('date', range));
  const invoices = await readInvoices(scope, sql`invoices.transaction_id in ${paidThen}`);
  const paymentsOf = await loadPayments(scope, invoices);
  const entries = invoices
    .flatMap((invoice) =>
      paymentsOf(invoice).map(({ date, amount }, index, payments) => {
        const before = sumOf(payments.slice(0, index), (payment) => payment.amount);
        const upTo = (paid: number, tax: Tax): number =>
          Math.round(tax.amount * Math.min(1, paid / invoice.net));
        const shares = taxesDue(invoice).map((tax) => ({
          ...tax,
          amount: upTo(before + amount, tax) - upTo(before, tax),
        }));
        return { invoice, net: amount, taxes: shares, paid_on: date };
      }),
    )
    .filter(({ paid_on }) => range.from <= paid_on && paid_on <= range.to)
    .toSorted((a, b) => a.paid_on.localeCompare(b.paid_on));
  const columns: SheetColumn<Entry>[] = [
    ...commonColumns(entries),
    money('Recebido', ({ net }) => net),
    { header: 'Pagamento', kind: 'day', value: ({ paid_on }) => paid_on },
  ];
  return { title: `Pagas ${range.from} a ${range.to}`, columns, batches: [entries] };
}
