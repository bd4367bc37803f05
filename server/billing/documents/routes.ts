import { invoiceLetter } from '@shared/api/billing/letters';
import { offerFile } from '../../http/offer-file';
import { route } from '../../http/route';
import { readInvoice } from '../invoices/queries';

export const routes = [
  route(invoiceLetter.pdf, async (context) => {
    const { invoicePdf } = await import('./pdf');
    const { name, bytes } = await invoicePdf(context, await readInvoice(context, context.params.id));
    return offerFile(context, { name, bytes: [bytes] });
  }),
];
