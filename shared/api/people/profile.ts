import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, newPassword } from '../core/fields';
import { done } from '../core/replies';

export const typedPassword = (required: string): v.GenericSchema<string> =>
  v.pipe(v.string(required), v.nonEmpty(required));

export const passwordChangeForm = v.pipe(
  form({
    old_password: typedPassword('Senha Atual é requerido'),
    new_password: newPassword('Nova Senha é requerido'),
    new_password_confirmation: typedPassword('Confirmação Nova Senha é requerido'),
  }),
  v.forward(
    v.check(
      (sent) => sent.new_password === sent.new_password_confirmation,
      'A confirmação é diferente da nova senha',
    ),
    ['new_password_confirmation'],
  ),
);

export const profile = {
  changePassword: endpoint({
    method: 'PUT',
    path: 'me/edit',
    summary: "Change the signed-in user's password, and end their other sessions",
    access: 'signed-in',
    openToClients: true,
    body: passwordChangeForm,
    response: done,
  }),
};
