// What leaves for the provider: an order's e-mail and its PDF.
import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { flag, form, optional } from '../core/fields';
import { pagingFields, page } from '../core/lists';
import { recipients } from '../core/recipients';
import { exportedFile } from '../core/replies';
import { sentEmail } from './sent-emails';

const emailText = v.object({
  /** The body, as HTML. */
  data: v.string(),
  subject: added('order-mail', v.string()),
  to: added('order-mail', v.array(v.string())),
  attachment: added('order-mail', v.string()),
  mail_configured: added('order-mail', v.boolean()),
  /** The `emails` that this call queued. */
  queued: added('order-mail', v.array(v.number())),
});
export type OrderEmailText = v.InferOutput<typeof emailText>;

const preview = endpoint({
  method: 'GET',
  path: 'service-orders/:id/email-text',
  summary: "Preview an order's e-mail. With `send=true`, which needs `service.orders.update`, queue it",
  access: 'service.orders.show',
  query: form({ send: optional(flag()), to: added('order-mail', recipients) }),
  response: emailText,
});

export const orderMail = {
  preview,
  /** The same call, with `send: true` in its query. */
  send: endpoint({ ...preview, access: 'service.orders.update', writes: true }),
  emails: endpoint({
    method: 'GET',
    path: 'service-orders/:id/emails',
    summary: "List an order's e-mails and their state, the newest first",
    access: 'service.orders.show',
    addition: 'order-mail',
    query: form(pagingFields),
    response: page(sentEmail),
  }),
  pdf: endpoint({
    method: 'GET',
    path: 'service-orders/:id/pdf',
    summary: 'Make the PDF of an order, for its provider',
    access: 'service.orders.show',
    addition: 'order-mail',
    response: exportedFile,
  }),
};
