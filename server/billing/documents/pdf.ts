import { sql, type Expression, type SqlBool } from 'kysely';
import type { Content } from 'pdfmake/interfaces';
import type { Invoice } from '@shared/api/billing/invoices';
import { formatDay, formatMonth, monthRange } from '@shared/domain/calendar';
import type { Scope } from '../../core/scope';
import { fileNamePart } from '../../http/offer-file';
import { pdfDocument, type PrintedFile } from '../../platform/pdf/document';
import { pdfRichText } from '../../platform/pdf/rich-text';
import { renderPdfText } from '../../platform/texts/pdf/render';
import { expensesOnInvoice } from '../covered/expenses';
import { ofClient, onInvoice } from '../covered/hours';
import { readEntries } from '../statements/entries';
import { statementSections } from '../statements/sections';
import { invoiceTextValues } from './payment';
import { lineSection, parties, payment, totals } from './sections';

/** What it covered, so that billable hours logged later never show. The month's first invoice also has those given free. */
const hoursOf = ({ id, client_id, month }: Invoice): Expression<SqlBool> => sql`(${onInvoice(id)} or (
  ${ofClient(client_id, monthRange(month))} and activities.billable = 0 and not exists (
    select 1 from invoices as earlier where earlier.client_id = ${client_id} and earlier.month = ${month}
      and earlier.id < ${id} and earlier.cancelled_at is null)))`;

async function statement(scope: Scope, invoice: Invoice): Promise<Content[]> {
  const { id, client_id, balances } = invoice;
  const which = { hours: hoursOf(invoice), expenses: expensesOnInvoice(id) };
  const { hours, expenses } = await readEntries(scope, client_id, which);
  if (balances.length + hours.length + expenses.length === 0) return [];
  return [
    { text: 'Demonstrativo de horas', style: 'title', pageBreak: 'before' },
    ...(await statementSections({ balances, hours, expenses })),
  ];
}

/** A cancelled invoice has let go of its hours. Its reason is ours, and is not printed. */
export async function invoicePdf(scope: Scope, invoice: Invoice): Promise<PrintedFile> {
  const { number, client, cancelled_at } = invoice;
  const opening: Content[] = cancelled_at
    ? [
        {
          text: `Cancelada em ${formatDay(cancelled_at)}. Não pague esta fatura.`,
          bold: true,
          marginBottom: 6,
        },
      ]
    : pdfRichText(await renderPdfText(scope, 'invoice', invoiceTextValues(invoice)));
  const bytes = await pdfDocument(scope, {
    title: `Fatura ${number}${cancelled_at ? ' (cancelada)' : ''}`,
    subtitle: `${client.name} · ${formatMonth(invoice.month)}`,
    issuer: { name: invoice.company_name, cnpj: invoice.company_tax_id },
    content: [
      ...opening,
      parties(invoice),
      await lineSection(invoice),
      totals(invoice),
      ...(cancelled_at ? [] : [payment(invoice), ...(await statement(scope, invoice))]),
    ],
  });
  return { name: `fatura-${number}-${fileNamePart(client.name)}.pdf`, bytes };
}
