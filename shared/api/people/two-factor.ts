import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, optional, text, type Field } from '../core/fields';
import { done } from '../core/replies';
import { typedPassword } from './profile';

export const TWO_FACTOR = 'two-factor';

/** From the authenticator app, or a recovery code. People copy either with its spaces or dashes. */
export const secondFactor = (): Field<string> =>
  v.pipe(
    text('Código é requerido'),
    v.transform((code) => code.replaceAll(/[\s-]/g, '').toLowerCase()),
    v.regex(
      /^(\d{6}|[\da-z]{16})$/,
      'O código do aplicativo tem 6 dígitos; o de recuperação, 16 letras e números',
    ),
  );

export const proofForm = form({ password: typedPassword('Senha é requerido'), code: secondFactor() });

/** The code is needed only to replace an app that is already in use. */
export const enrolmentForm = form({ ...proofForm.entries, code: optional(secondFactor()) });

export const confirmationForm = form({ code: secondFactor() });

const recoveryCodes = v.object({ recovery_codes: v.array(v.string()) });

const enrolment = v.object({ ...recoveryCodes.entries, secret: v.string(), uri: v.string() });
export type Enrolment = v.InferOutput<typeof enrolment>;

const own = { access: 'signed-in', openToClients: true, addition: TWO_FACTOR } as const;

export const twoFactor = {
  status: endpoint({
    ...own,
    method: 'GET',
    path: 'me/two-factor',
    summary: 'Learn whether the signed-in user has two-factor sign-in, and whether their role requires it',
    response: v.object({ enabled: v.boolean(), required: v.boolean(), recovery_codes_left: v.number() }),
  }),
  enrol: endpoint({
    ...own,
    method: 'POST',
    path: 'me/two-factor/enrolment',
    summary: 'Get a new TOTP secret and recovery codes, which count only once confirmed',
    openBeforeEnrolment: true,
    secretReply: true,
    body: enrolmentForm,
    response: enrolment,
  }),
  confirm: endpoint({
    ...own,
    method: 'POST',
    path: 'me/two-factor/confirmation',
    summary: "Turn two-factor sign-in on with a code of the new secret, and end the user's other sessions",
    openBeforeEnrolment: true,
    body: confirmationForm,
    response: done,
  }),
  renewCodes: endpoint({
    ...own,
    method: 'POST',
    path: 'me/two-factor/recovery-codes',
    summary: 'Replace the recovery codes',
    secretReply: true,
    body: proofForm,
    response: recoveryCodes,
  }),
  turnOff: endpoint({
    ...own,
    method: 'POST',
    path: 'me/two-factor/removal',
    summary: 'Turn two-factor sign-in off, unless the role requires it',
    body: proofForm,
    response: done,
  }),
  reset: endpoint({
    method: 'DELETE',
    path: 'users/:id/two-factor',
    summary: "Remove another user's second factor, and end their sessions",
    access: 'users.update',
    addition: TWO_FACTOR,
    response: done,
  }),
};
