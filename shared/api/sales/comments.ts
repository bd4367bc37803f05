import * as v from 'valibot';
import { parts } from '../core/crud';
import { form, optionalId, text } from '../core/fields';
import { reference } from '../core/replies';

export const COMMENT_TYPE = 2;

/** The text is plain. */
export const commentFields = {
  id: v.number(),
  text: v.string(),
  user: v.nullable(reference),
  created_at: v.string(),
};

export const commentForm = form({ text: text('É necessário preencher o campo para enviar', 10_000) });

const ofOpportunity = parts({
  path: 'opportunity/:opportunityId/interactions',
  noun: "opportunity's comments",
  of: 'opportunities',
  record: v.object({ opportunity_id: v.number(), ...commentFields, type_id: v.number() }),
  form: form({ ...commentForm.entries, type_id: optionalId() }),
});

export const opportunityInteractions = { list: ofOpportunity.list, create: ofOpportunity.create };

const ofOrder = parts({
  path: 'service-order/:orderId/interactions',
  noun: "order's interactions",
  of: 'service.orders',
  record: v.object({ service_order_id: v.number(), ...commentFields }),
  form: commentForm,
});

export const orderInteractions = { list: ofOrder.list, create: ofOrder.create };
