import type { Draft } from '@shared/api/billing/drafts';
import type { Invoice } from '@shared/api/billing/invoices';

/** What has lines, taxes and hours behind them. */
export type Bill = Draft | Invoice;

export const isInvoice = (bill: Bill): bill is Invoice => 'number' in bill;

/** Cancelling frees an invoice's hours. */
export const hasHours = (bill: Bill): boolean => !isInvoice(bill) || bill.status !== 'cancelled';
