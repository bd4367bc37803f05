import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, text } from '../core/fields';
import { done, nullableNumber, nullableText } from '../core/replies';
import { roleSummary } from './roles';

/** A browser sends this header with `cookie` on sign-in, and gets an HttpOnly cookie instead of the token. */
export const SESSION_HEADER = 'X-Session';

export const loginForm = form({
  email: text('Usuário é requerido'),
  password: v.pipe(v.string('Senha é requerido'), v.nonEmpty('Senha é requerido')),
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
    response: done,
  }),
  me: endpoint({
    method: 'GET',
    path: 'me',
    summary: 'Read the signed-in user and their permissions',
    access: 'signed-in',
    openToClients: true,
    response: currentUser,
  }),
};
