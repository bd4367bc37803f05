import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { MailContent } from '../../platform/mail/content';
import type { PrintedFile } from '../../platform/pdf/document';
import type { TextValues } from '../../platform/texts/declarations';
import { renderEmailText } from '../../platform/texts/email/render';
import { invoiceTextValues } from '../documents/payment';
import { invoicePdf } from '../documents/pdf';
import { readInvoice } from '../invoices/queries';
import { statementPdf, statementTextValues } from '../statements/pdf';

type Letter = Row<'billing_letters'>;

const TEXTS = { invoice: 'invoice', reminder: 'invoice-reminder', statement: 'client-statement' };

async function documentOf(scope: Scope, letter: Letter): Promise<[TextValues, PrintedFile]> {
  if (letter.invoice_id !== null) {
    const invoice = await readInvoice(scope, letter.invoice_id);
    return [invoiceTextValues(invoice), await invoicePdf(scope, invoice)];
  }
  const client = found(await findRecord(scope, 'clients', letter.client_id));
  const range = { from: found(letter.start_date ?? undefined), to: found(letter.end_date ?? undefined) };
  return [await statementTextValues(scope, client, range), await statementPdf(scope, client, range)];
}

/** Replies go to whoever sent it. */
export async function composeLetter(scope: Scope, letter: Letter): Promise<MailContent> {
  const [values, pdf] = await documentOf(scope, letter);
  const sender = letter.user_id === null ? undefined : await findRecord(scope, 'users', letter.user_id);
  return {
    ...(await renderEmailText(scope, TEXTS[letter.kind], values)),
    replyTo: sender?.email,
    attachments: [{ ...pdf, type: 'application/pdf' }],
  };
}
