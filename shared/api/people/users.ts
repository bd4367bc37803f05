import * as v from 'valibot';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { email, flag, form, id, newPassword, optional, optionalId, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { roleSummary } from './roles';
import { TWO_FACTOR } from './two-factor';

const userOption = v.object({ ...reference.entries, active: bit, client_id: nullableNumber });

const user = v.object({
  ...userOption.entries,
  email: v.string(),
  username: nullableText,
  role_id: v.number(),
  role: roleSummary,
  client: v.nullable(reference),
  two_factor: added(TWO_FACTOR, v.boolean()),
  ...stamps,
});
export type User = v.InferOutput<typeof user>;

export const userForm = form({
  name: text('Nome é requerido'),
  email: email(),
  /** The e-mail, when left blank. */
  username: optional(v.pipe(text(), v.toLowerCase(), v.regex(/^\S+$/, 'Username não pode ter espaços'))),
  password: newPassword(),
  role_id: id('Perfil é requerido'),
  client_id: optionalId(),
  active: v.optional(flag()),
});

/** A blank password keeps the current one. */
export const userEditForm = form({ ...userForm.entries, password: optional(newPassword()) });

const CLIENT_FILTER = 'Use null, any ou o id de um cliente';

const calls = crud({
  path: 'users',
  noun: 'users',
  access: 'users',
  record: user,
  form: userForm,
  query: listQuery(['name', 'email', 'username', 'role', 'client', 'active', 'created_at', 'id'], {
    active: v.optional(flag()),
    client_id: optionalId(),
    role_id: optionalId(),
    /** `null` for the company's own people, `any` for those linked to a client, or one client's id. */
    client: v.optional(v.union([v.picklist(['null', 'any']), id(CLIENT_FILTER)], CLIENT_FILTER)),
  }),
  picker: userOption,
});

export const users = { ...calls, update: endpoint({ ...calls.update, body: v.partial(userEditForm) }) };
