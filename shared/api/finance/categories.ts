import * as v from 'valibot';
import { crud } from '../core/crud';
import { form, id, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableText, reference, stamps } from '../core/replies';

export const categoryGroup = v.object({ ...reference.entries, description: nullableText, ...stamps });
export type CategoryGroup = v.InferOutput<typeof categoryGroup>;

export const categoryGroupForm = form({ name: text('Nome é requerido'), description: optionalText(1024) });

/** On the wire a group is a "category", and a category a "sub-category". */
export const categoryGroups = crud({
  path: 'finance/categories',
  noun: 'groups of financial categories',
  access: 'financial.sub.categories',
  record: categoryGroup,
  form: categoryGroupForm,
  query: listQuery(['name', 'description', 'id'], {}),
});

const categoryOption = v.object({ ...reference.entries, category: reference });

const category = v.object({ ...categoryGroup.entries, ...categoryOption.entries, category_id: v.number() });
export type Category = v.InferOutput<typeof category>;

export const categoryForm = form({ ...categoryGroupForm.entries, category_id: id('Grupo é requerido') });

export const categories = crud({
  path: 'finance/sub-categories',
  noun: 'financial categories',
  access: 'financial.sub.categories',
  record: category,
  form: categoryForm,
  query: listQuery(['name', 'description', 'category', 'id'], { category_id: optionalId() }),
  picker: categoryOption,
});
