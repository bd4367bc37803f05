import * as v from 'valibot';
import { line, lineForm } from '../core/commercial';
import { parts } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, optionalId, optionalText, text } from '../core/fields';
import { nullableNumber, nullableText } from '../core/replies';
import { storedFile } from '../platform/files';

const owned = { id: v.number(), service_order_id: v.number() };
const of = 'service.orders';

export const orderItem = v.object({ ...line.entries, ...owned });

const items = parts({
  path: 'service-order/:orderId/items',
  noun: "order's items",
  of,
  record: orderItem,
  // An item copied from a sale may have no part number.
  form: form({ ...lineForm.entries, part_number: optionalText() }),
});

export const orderItems = {
  ...items,
  update: endpoint({ ...items.update, addition: 'order-parts' }),
  remove: endpoint({ ...items.remove, addition: 'order-parts' }),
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
