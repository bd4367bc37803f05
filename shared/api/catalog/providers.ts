import * as v from 'valibot';
import { address } from '../platform/addresses';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { cnpj, email, flag, form, id, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableNumber, nullableText, reference, stamps } from '../core/replies';

const providerOption = v.object({
  ...reference.entries,
  accept_quote: v.boolean(),
  accept_mapping: v.boolean(),
});

export const provider = v.object({
  ...providerOption.entries,
  type_id: nullableNumber,
  type: v.nullable(reference),
  cnpj: nullableText,
  email: added('provider-email', nullableText),
  state_registration_number: nullableText,
  main_address_id: nullableNumber,
  address: v.nullable(address),
  notes: nullableText,
  ...stamps,
});
export type Provider = v.InferOutput<typeof provider>;

const accepts = { accept_quote: v.optional(flag()), accept_mapping: v.optional(flag()) };

export const providerForm = form({
  name: text('Nome é requerido'),
  type_id: id('Tipo é requerido'),
  cnpj: cnpj(),
  /** Where its orders go. */
  email: added('provider-email', optional(email())),
  state_registration_number: optionalText(30),
  main_address_id: optionalId(),
  notes: optionalText(1024),
  ...accepts,
});

/** Only a new provider must have a type. */
export const providerEditForm = form({ ...providerForm.entries, type_id: optionalId() });

const usual = crud({
  path: 'providers',
  noun: 'providers',
  access: 'providers',
  record: provider,
  form: providerEditForm,
  query: listQuery(['name', 'type', 'cnpj', 'updated_at', 'accept_mapping', 'accept_quote', 'id'], {
    type_id: optionalId(),
    ...accepts,
  }),
  picker: providerOption,
});

export const providers = { ...usual, create: endpoint({ ...usual.create, body: providerForm }) };
