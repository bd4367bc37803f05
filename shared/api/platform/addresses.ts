import * as v from 'valibot';
import { crud } from '../core/crud';
import { form, optionalText } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableText } from '../core/replies';

export const address = v.object({
  id: v.number(),
  zip_code: nullableText,
  street: nullableText,
  number: nullableText,
  complement: nullableText,
  neighborhood: nullableText,
  city: nullableText,
  state: nullableText,
});
export type Address = v.InferOutput<typeof address>;

export const addressForm = form({
  zip_code: optionalText(20),
  street: optionalText(),
  number: v.optional(
    v.pipe(
      v.nullable(v.union([v.string(), v.number()])),
      v.transform((number) => (typeof number === 'number' ? String(number) : number)),
      optionalText(30).wrapped,
    ),
  ),
  complement: optionalText(),
  neighborhood: optionalText(),
  city: optionalText(),
  state: optionalText(60),
});

/** An address has no permissions of its own: each row follows the client, provider or company that uses it. */
export const addresses = crud({
  path: 'addresses',
  noun: 'addresses',
  access: {
    all: (['clients', 'providers', 'companies'] as const).flatMap(
      (owner) => [`${owner}.show`, `${owner}.store`, `${owner}.update`] as const,
    ),
  },
  record: address,
  form: addressForm,
  query: listQuery(['id', 'city', 'street'], {}),
});
