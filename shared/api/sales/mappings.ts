import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { parts } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, form, id, optional, optionalText, text } from '../core/fields';
import { nullableText, reference } from '../core/replies';
import { storedFile } from '../platform/files';

const mapping = v.object({
  id: v.number(),
  opportunity_id: v.number(),
  provider_id: v.number(),
  provider: reference,
  code: v.string(),
  date: v.string(),
  expires_at: nullableText,
  attachment_url: nullableText,
  file: added(BASELINE, v.nullable(storedFile)),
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
