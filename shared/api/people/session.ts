import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { form, optional, text } from '../core/fields';
import { done, nullableNumber, nullableText } from '../core/replies';
import { typedPassword } from './profile';
import { roleSummary } from './roles';
import { secondFactor, TWO_FACTOR } from './two-factor';

/** A browser sends this header with `cookie` on sign-in, and gets an HttpOnly cookie instead of the token. */
export const SESSION_HEADER = 'X-Session';

export const loginForm = form({
  email: text('Usuário é requerido'),
  password: typedPassword('Senha é requerido'),
  /** Without it, an account with two-factor sign-in answers 401 `CODE_REQUIRED`. */
  code: added(TWO_FACTOR, optional(secondFactor())),
});

export const currentUser = v.object({
  id: v.number(),
  name: v.string(),
  email: v.string(),
  username: nullableText,
  role_id: v.number(),
  role: roleSummary,
  client_id: nullableNumber,
  role_permissions: v.array(v.string()),
  /** Their role requires two-factor sign-in: until they set it up, the server refuses all else. */
  must_enrol: added(TWO_FACTOR, v.boolean()),
});
export type CurrentUser = v.InferOutput<typeof currentUser>;

export const session = {
  login: endpoint({
    method: 'POST',
    path: 'auth/login',
    summary: 'Sign in with an e-mail or a username',
    access: 'public',
    body: loginForm,
    response: v.object({ type: v.string(), token: v.optional(v.string()) }),
  }),
  logout: endpoint({
    method: 'POST',
    path: 'auth/logout',
    summary: 'Revoke the token of this request',
    access: 'signed-in',
    openToClients: true,
    openBeforeEnrolment: true,
    response: done,
  }),
  me: endpoint({
    method: 'GET',
    path: 'me',
    summary: 'Read the signed-in user and their permissions',
    access: 'signed-in',
    openToClients: true,
    openBeforeEnrolment: true,
    response: currentUser,
  }),
};
