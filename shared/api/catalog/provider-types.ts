import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { reference, stamps } from '../core/replies';

export const providerType = v.object({ ...reference.entries, ...stamps });
export type ProviderType = v.InferOutput<typeof providerType>;

export const providerTypeForm = form({ name: text('Nome é requerido') });

const usual = crud({
  path: 'provider/types',
  noun: 'provider types',
  access: 'provider.types',
  record: providerType,
  form: providerTypeForm,
  query: listQuery(['name', 'id'], {}),
  picker: reference,
});

export const providerTypes = {
  ...usual,
  /** The specification has the list at two paths. */
  listAlias: endpoint({ ...usual.list, path: 'provider-types' }),
};
