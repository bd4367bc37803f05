import * as v from 'valibot';
import { added } from './core/additions';
import { commentFields, commentForm, currency, participantFields, participantForm } from './core/commercial';
import { parts } from './core/crud';
import { endpoint } from './core/endpoint';
import { cents, day, flag, form, id, optional, optionalId, optionalText, text } from './core/fields';
import { lookupEndpoint } from './core/lookup-endpoint';
import { bit, lookup, nullableText, reference } from './core/replies';
import { storedFile } from './files';

export const COMMENT_TYPE = 2;

const owned = { id: v.number(), opportunity_id: v.number() };

const participants = parts({
  path: 'opportunity/:opportunityId/participants',
  noun: "opportunity's participants",
  of: 'opportunities',
  record: v.object({ ...owned, ...participantFields }),
  form: participantForm,
});

export const opportunityParticipants = {
  list: participants.list,
  create: participants.create,
  remove: participants.remove,
  types: lookupEndpoint('opportunity/participant/types', 'participant types', lookup),
};

const interactions = parts({
  path: 'opportunity/:opportunityId/interactions',
  noun: "opportunity's comments",
  of: 'opportunities',
  record: v.object({ ...owned, ...commentFields, type_id: v.number() }),
  form: form({ ...commentForm.entries, type_id: optionalId() }),
});

export const opportunityInteractions = { list: interactions.list, create: interactions.create };

const proposal = v.object({
  ...owned,
  name: v.string(),
  currency,
  date: v.string(),
  amount: v.number(),
  preferential: bit,
  file_url: nullableText,
  file: added(v.nullable(storedFile)),
});
export type Proposal = v.InferOutput<typeof proposal>;

export const proposalForm = form({
  name: text('Descrição é requerido'),
  currency: v.optional(currency),
  date: day('Data é requerida'),
  amount: cents('Preço é requerido'),
  preferential: v.optional(flag()),
  /** The URL of an uploaded file. */
  file_url: optionalText(2000),
});

export const proposals = parts({
  path: 'opportunity/:opportunityId/itens',
  noun: "opportunity's proposals",
  of: 'opportunities',
  record: proposal,
  form: proposalForm,
});

const mapping = v.object({
  ...owned,
  provider_id: v.number(),
  provider: reference,
  code: v.string(),
  date: v.string(),
  expires_at: nullableText,
  attachment_url: nullableText,
  file: added(v.nullable(storedFile)),
  /** Who mapped it. */
  user: v.nullable(reference),
  created_at: v.string(),
});
export type Mapping = v.InferOutput<typeof mapping>;

export const mappingForm = form({
  provider_id: id('Fornecedor é requerido'),
  code: v.pipe(
    v.union([v.string(), v.number()], 'Número é requerido'),
    v.transform(String),
    text('Número é requerido'),
  ),
  date: day('Data é requerida'),
  expires_at: optional(day()),
  /** The URL of an uploaded file. */
  attachment_url: optionalText(2000),
});

const mappingCalls = parts({
  path: 'opportunity/:opportunityId/mappings',
  noun: "opportunity's mappings",
  of: 'opportunities',
  record: mapping,
  form: mappingForm,
});

export const mappings = {
  list: mappingCalls.list,
  create: mappingCalls.create,
  remove: mappingCalls.remove,
  attach: endpoint({
    method: 'POST',
    path: 'opportunity/:opportunityId/mappings/:id/attach',
    summary: "Set or replace a mapping's file",
    access: 'opportunities.update',
    upload: true,
    response: mapping,
    status: 201,
  }),
};
