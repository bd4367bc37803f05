import * as v from 'valibot';
import { endpoint } from './core/endpoint';
import { flag, optionalId } from './core/fields';
import { listQuery, page } from './core/lists';
import { bit, nullableNumber, nullableText, reference, stamps } from './core/replies';
import { roleSummary } from './roles';

const userOption = v.object({ ...reference.entries, active: bit, client_id: nullableNumber });

export const user = v.object({
  ...userOption.entries,
  email: v.string(),
  username: nullableText,
  role_id: v.number(),
  role: roleSummary,
  client: v.nullable(reference),
  ...stamps,
});
export type User = v.InferOutput<typeof user>;

export const users = {
  list: endpoint({
    method: 'GET',
    path: 'users',
    summary: 'List users',
    access: 'users.index',
    picker: userOption,
    query: listQuery(['name', 'email', 'username', 'role', 'client', 'active', 'created_at', 'id'], {
      active: v.optional(flag()),
      client_id: optionalId(),
      role_id: optionalId(),
      /** `null` for the company's own people, `any` for those linked to a client. */
      client: v.optional(v.picklist(['null', 'any'], 'Use null ou any')),
    }),
    response: page(user),
  }),
  show: endpoint({
    method: 'GET',
    path: 'users/:id',
    summary: 'Read a user',
    access: 'users.show',
    response: user,
  }),
};
