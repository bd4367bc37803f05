import { sql } from 'kysely';
import { NO_RECIPIENTS } from '@shared/api/core/recipients';
import { orderMail } from '@shared/api/sales/order-mail';
import type { Order } from '@shared/api/sales/orders';
import { findRecord } from '../../core/records';
import { found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { offerFile } from '../../http/offer-file';
import { route } from '../../http/route';
import { notConfigured } from '../../platform/mail/settings';
import { listEmails, queueEmails } from '../sent-emails';
import { draftEmail, pdfName } from './mail';
import { readOrder } from './queries';

const print = async (scope: Scope, order: Order): Promise<Uint8Array> =>
  (await import('./pdf')).orderPdf(scope, order);

const preview = route(orderMail.preview, async (context) => ({
  ...(await draftEmail(context, await readOrder(context, context.params.id), context.query.to)),
  queued: undefined,
}));

const send = route(orderMail.send, {
  async prepare(context) {
    const order = await readOrder(context, context.params.id);
    const draft = await draftEmail(context, order, context.query.to);
    if (!draft.mail_configured) throw notConfigured();
    if (draft.to.length === 0) throw invalid('to', NO_RECIPIENTS);
    return { draft, pdf: await print(context, order) };
  },
  handle: async (context, prepared) => ({
    ...prepared.draft,
    queued: await queueEmails(context, 'order_emails', { service_order_id: context.params.id }, prepared),
  }),
});

export const routes = [
  { ...preview, variant: { flag: 'send', route: send } },

  route(orderMail.emails, async (context) => {
    const order = found(await findRecord(context, 'orders', context.params.id));
    return listEmails(context, 'order_emails', sql`service_order_id = ${order.id}`, context.query);
  }),

  route(orderMail.pdf, async (context) => {
    const order = await readOrder(context, context.params.id);
    return offerFile(context, { name: pdfName(order), bytes: [await print(context, order)] });
  }),
];
