import * as v from 'valibot';
import { crud } from '../core/crud';
import { form, id, optionalId } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, reference, stamps } from '../core/replies';

const managerOption = v.object({
  id: v.number(),
  user_id: v.number(),
  user: v.object({ ...reference.entries, active: bit }),
  /** Null on a manager who serves any client. */
  client_id: nullableNumber,
  client: v.nullable(reference),
});
export type AccountManagerOption = v.InferOutput<typeof managerOption>;

const accountManager = v.object({ ...managerOption.entries, ...stamps });
export type AccountManager = v.InferOutput<typeof accountManager>;

export const accountManagerForm = form({ user_id: id('Usuário é requerido'), client_id: optionalId() });

export const accountManagers = crud({
  path: 'account-managers',
  noun: 'account managers',
  access: 'account.managers',
  record: accountManager,
  form: accountManagerForm,
  query: listQuery(['user', 'client', 'created_at', 'id'], {
    client_id: optionalId(),
    user_id: optionalId(),
  }),
  picker: managerOption,
});
