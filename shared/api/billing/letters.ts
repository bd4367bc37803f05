// The e-mails that billing sends to clients: invoices, reminders and statements of hours.
import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, optional } from '../core/fields';
import { recipients } from '../core/recipients';
import { exportedFile, nullableNumber, nullableText, reference } from '../core/replies';
import { MAIL_STATUSES } from '../platform/mail';

export const LETTER_KINDS = { invoice: 'Fatura', reminder: 'Lembrete', statement: 'Demonstrativo' } as const;
export type LetterKind = keyof typeof LETTER_KINDS;

/** Those of the mail queue, and why a letter is not in it. */
export const LETTER_STATUSES = {
  preparing: 'Preparando',
  no_recipient: 'Sem destinatário',
  mail_off: 'Envio desligado',
  ...MAIL_STATUSES,
} as const;
export type LetterStatus = keyof typeof LETTER_STATUSES;

export const letterStatus = v.picklist(Object.keys(LETTER_STATUSES) as LetterStatus[]);

/** One e-mail to one recipient. */
export const letter = v.object({
  id: v.number(),
  kind: v.picklist(Object.keys(LETTER_KINDS) as LetterKind[]),
  /** Null when the client had none. */
  recipient: nullableText,
  status: letterStatus,
  /** Why it has not gone, fit to show. */
  error: nullableText,
  /** A reminder's step, in days overdue. */
  step: nullableNumber,
  user: v.nullable(reference),
  created_at: v.string(),
});
export type Letter = v.InferOutput<typeof letter>;

/** Without `to`, it goes to the client's recipients. */
export const invoiceMailForm = form({ to: optional(recipients) });

const invoiceLetters = v.object({
  /** The client's recipients today. */
  to: v.array(v.string()),
  mail_configured: v.boolean(),
  /** The newest first. */
  data: v.array(letter),
});
export type InvoiceLetters = v.InferOutput<typeof invoiceLetters>;

export const invoiceLetter = {
  pdf: endpoint({
    method: 'GET',
    path: 'invoices/:id/pdf',
    summary: "Make an invoice's PDF, with its Pix code and statement of hours",
    access: 'billing.show',
    addition: 'billing',
    response: exportedFile,
  }),
  list: endpoint({
    method: 'GET',
    path: 'invoices/:id/emails',
    summary: "List an invoice's e-mails and reminders, with their state",
    access: 'billing.show',
    addition: 'billing',
    response: invoiceLetters,
  }),
  send: endpoint({
    method: 'POST',
    path: 'invoices/:id/emails',
    summary: 'Mail an invoice again',
    access: 'billing.issue',
    addition: 'billing',
    body: invoiceMailForm,
    response: invoiceLetters,
  }),
};
