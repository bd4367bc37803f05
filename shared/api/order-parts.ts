import * as v from 'valibot';
import {
  commentFields,
  commentForm,
  line,
  lineForm,
  participantFields,
  participantForm,
} from './core/commercial';
import { parts } from './core/crud';
import { endpoint } from './core/endpoint';
import { form, optionalId, optionalText, text } from './core/fields';
import { lookupEndpoint } from './core/lookup-endpoint';
import { lookup, nullableNumber, nullableText } from './core/replies';
import { storedFile } from './files';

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

const participants = parts({
  path: 'service-orders/:orderId/participants',
  noun: "order's participants",
  of,
  record: v.object({ ...owned, ...participantFields }),
  form: participantForm,
});

export const orderParticipants = {
  list: participants.list,
  create: participants.create,
  remove: participants.remove,
  show: endpoint({ ...participants.show, path: 'service/orders/participant/:id' }),
  update: endpoint({ ...participants.update, path: 'service/orders/participant/:id' }),
  types: lookupEndpoint('service-order/participant/types', 'participant types', lookup),
};

const attachment = v.object({
  ...owned,
  description: v.string(),
  url: nullableText,
  file_id: nullableNumber,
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

const interactions = parts({
  path: 'service-order/:orderId/interactions',
  noun: "order's interactions",
  of,
  record: v.object({ ...owned, ...commentFields }),
  form: commentForm,
});

export const orderInteractions = { list: interactions.list, create: interactions.create };
