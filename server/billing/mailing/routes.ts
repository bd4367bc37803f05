import { invoiceLetter } from '@shared/api/billing/letters';
import { route } from '../../http/route';
import { readInvoiceLetters, resendInvoice } from './invoice-letters';

export const routes = [
  route(invoiceLetter.list, (context) => readInvoiceLetters(context, context.params.id)),

  route(invoiceLetter.send, async (context) => {
    await resendInvoice(context, context.params.id, context.body.to);
    return readInvoiceLetters(context, context.params.id);
  }),
];
