import * as v from 'valibot';
import { added } from '../core/additions';
import { line, lineEditForm } from '../core/commercial';
import { parts } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, optionalId, optionalText, text } from '../core/fields';
import { done, nullableNumber, nullableText } from '../core/replies';
import { storedFile } from '../platform/files';

const owned = { id: v.number(), service_order_id: v.number() };
const of = 'service.orders';

export const orderItem = v.object({
  ...line.entries,
  ...owned,
  sale_item_id: added('sales-in-step', nullableNumber),
  /** How it differs from that item of the sale. */
  difference: added('sales-in-step', nullableText),
});

/** Ends the difference between a sale's item and its copy. The body repeats the `difference` that was shown. */
export const matchingCall = {
  method: 'POST',
  addition: 'sales-in-step',
  body: form({ difference: text('Informe a diferença', 10_000) }),
  response: done,
} as const;

const items = parts({
  path: 'service-order/:orderId/items',
  noun: "order's items",
  of,
  record: orderItem,
  form: lineEditForm,
});

export const orderItems = {
  ...items,
  update: endpoint({ ...items.update, addition: 'order-parts' }),
  remove: endpoint({ ...items.remove, addition: 'order-parts' }),
  matchSale: endpoint({
    ...matchingCall,
    path: 'service-order/:orderId/items/:id/match-sale',
    summary: "Make an order's item equal to the sale's item that it copies",
    access: 'service.orders.update',
  }),
};

const attachment = v.object({
  ...owned,
  description: v.string(),
  url: nullableText,
  file_id: nullableNumber,
  /** Always false here: only logos are public. */
  public: v.boolean(),
  file: v.nullable(storedFile),
  created_at: v.string(),
});
export type OrderAttachment = v.InferOutput<typeof attachment>;

/** The file is uploaded first, and named by its URL or, if it is the caller's own, by its id. */
export const orderAttachmentForm = form({
  description: text('Descrição é requerido'),
  url: optionalText(2000),
  file_id: optionalId(),
});

const attachments = parts({
  path: 'service-order/:orderId/attachments',
  noun: "order's attachments",
  of,
  record: attachment,
  form: orderAttachmentForm,
});

export const orderAttachments = {
  list: attachments.list,
  create: attachments.create,
  remove: endpoint({ ...attachments.remove, addition: 'order-parts' }),
};
