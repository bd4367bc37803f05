import * as v from 'valibot';
import { parts } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, id } from '../core/fields';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { lookup, reference } from '../core/replies';

/** The participant type "Vendedor". */
export const SELLER_PARTICIPANT = 1;

export const participantFields = {
  id: v.number(),
  user_id: v.number(),
  user: reference,
  type_id: v.number(),
  type: lookup,
};

export const participantForm = form({ user_id: id('Usuário é requerido'), type_id: id('Tipo é requerido') });

const ofOpportunity = parts({
  path: 'opportunity/:opportunityId/participants',
  noun: "opportunity's participants",
  of: 'opportunities',
  record: v.object({ opportunity_id: v.number(), ...participantFields }),
  form: participantForm,
});

export const opportunityParticipants = {
  list: ofOpportunity.list,
  create: ofOpportunity.create,
  remove: ofOpportunity.remove,
  types: lookupEndpoint('opportunity/participant/types', 'participant types', lookup),
};

const ofOrder = parts({
  path: 'service-orders/:orderId/participants',
  noun: "order's participants",
  of: 'service.orders',
  record: v.object({ service_order_id: v.number(), ...participantFields }),
  form: participantForm,
});

export const orderParticipants = {
  list: ofOrder.list,
  create: ofOrder.create,
  remove: ofOrder.remove,
  show: endpoint({ ...ofOrder.show, path: 'service/orders/participant/:id' }),
  update: endpoint({ ...ofOrder.update, path: 'service/orders/participant/:id' }),
  types: lookupEndpoint('service-order/participant/types', 'participant types', lookup),
};
