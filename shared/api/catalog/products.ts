import * as v from 'valibot';
import { bareNcm, isNcm } from '../../domain/ncm';
import { crud } from '../core/crud';
import { form, id, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableText, reference, stamps } from '../core/replies';

const productOption = v.object({
  ...reference.entries,
  provider_id: v.number(),
  provider: reference,
  part_number: nullableText,
});

export const product = v.object({
  ...productOption.entries,
  description: v.string(),
  /** Eight digits, without the dots. */
  ncm: nullableText,
  sku: nullableText,
  ...stamps,
});
export type Product = v.InferOutput<typeof product>;

const INVALID_NCM = 'NCM inválido: use 8 dígitos, como 8471.30.12';

export const optionalNcm = optional(
  v.pipe(v.string(INVALID_NCM), v.check(isNcm, INVALID_NCM), v.transform(bareNcm)),
);

export const productForm = form({
  provider_id: id('Fabricante é requerido'),
  name: text('Nome é requerido'),
  description: text('Descrição é requerido', 4000),
  ncm: optionalNcm,
  sku: optionalText(),
  part_number: optionalText(),
});

export const products = crud({
  path: 'products',
  noun: 'products',
  access: 'products',
  record: product,
  form: productForm,
  query: listQuery(['name', 'provider', 'description', 'ncm', 'sku', 'part_number', 'id'], {
    provider_id: optionalId(),
  }),
  picker: productOption,
});
