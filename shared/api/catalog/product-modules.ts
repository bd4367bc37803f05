import * as v from 'valibot';
import { crud } from '../core/crud';
import { form, id, optionalId, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { reference, stamps } from '../core/replies';
import { richText } from '../core/rich-text';

const productModuleOption = v.object({ ...reference.entries, product_id: v.number() });

export const productModule = v.object({
  ...productModuleOption.entries,
  product: reference,
  /** HTML. */
  description: v.string(),
  ...stamps,
});
export type ProductModule = v.InferOutput<typeof productModule>;

export const productModuleForm = form({
  product_id: id('Produto é requerido'),
  name: text('Nome é requerido'),
  description: richText('Descrição é requerido'),
});

export const productModules = crud({
  path: 'product/modules',
  noun: 'product modules',
  access: 'product.module',
  record: productModule,
  form: productModuleForm,
  query: listQuery(['product', 'name', 'created_at', 'id'], { product_id: optionalId() }),
  picker: productModuleOption,
});
