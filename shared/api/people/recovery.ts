import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { email, form, newPassword, text } from '../core/fields';
import { done } from '../core/replies';

export const CODE_DIGITS = 8;
export const CODE_MINUTES = 30;

export const codeRequestForm = form({ email: email() });

export const ownerResetForm = form({ email: email(), password: newPassword() });

export const resetForm = form({
  ...ownerResetForm.entries,
  code: v.pipe(
    text('Código é requerido'),
    v.transform((code) => code.replaceAll(/[\s-]/g, '')),
    v.regex(new RegExp(`^\\d{${CODE_DIGITS}}$`), `O código tem ${CODE_DIGITS} dígitos`),
  ),
});

const common = { access: 'public', addition: 'password-recovery' } as const;

export const recovery = {
  options: endpoint({
    ...common,
    method: 'GET',
    path: 'auth/recovery',
    summary: 'Learn how a password can be recovered here',
    response: v.object({ by_mail: v.boolean(), by_owner: v.boolean() }),
  }),
  requestCode: endpoint({
    ...common,
    method: 'POST',
    path: 'auth/recovery',
    summary: 'Ask for a code by e-mail; the answer is the same for every address',
    body: codeRequestForm,
    response: done,
  }),
  reset: endpoint({
    ...common,
    method: 'POST',
    path: 'auth/recovery/reset',
    summary: 'Set a new password with the code, and end every session',
    body: resetForm,
    response: done,
  }),
  resetAsOwner: endpoint({
    ...common,
    method: 'POST',
    path: 'auth/recovery/owner',
    summary: "Set the only user's password, with the secret of the desktop app that runs this server",
    body: form({ ...ownerResetForm.entries, secret: text() }),
    response: done,
  }),
};
