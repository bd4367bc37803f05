import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { email, flag, form, integer, optional, optionalText, text } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { bit, done, nullableText, stamps } from '../core/replies';

export const MAIL_SECURITY = {
  starttls: 'STARTTLS (em geral, porta 587)',
  tls: 'SSL/TLS (em geral, porta 465)',
  none: 'Sem criptografia',
} as const;

export const MAIL_PROVIDERS = { microsoft: 'Microsoft 365', google: 'Google', other: 'Outro' } as const;
export type MailProvider = keyof typeof MAIL_PROVIDERS;

export const MAIL_NOT_CONFIGURED =
  'O envio de e-mails não está configurado. Um administrador pode ativá-lo em Configurações, Envio de E-mails.';

export const MAIL_STATUSES = {
  queued: 'Na fila',
  sending: 'Enviando',
  sent: 'Enviado',
  failed: 'Falhou',
  discarded: 'Descartado',
} as const;
export type MailStatus = keyof typeof MAIL_STATUSES;

const security = v.picklist(
  Object.keys(MAIL_SECURITY) as (keyof typeof MAIL_SECURITY)[],
  'Escolha a segurança',
);
export const mailStatus = v.picklist(Object.keys(MAIL_STATUSES) as MailStatus[], 'Status inválido');

const provider = v.picklist(Object.keys(MAIL_PROVIDERS) as MailProvider[], 'Escolha o provedor');
const secret = optional(v.pipe(v.string('Senha inválida'), v.maxLength(2048, 'Senha longa demais')));
const microsoftId = optional(
  v.pipe(text(), v.regex(/^[\da-z][\w.-]*$/i, 'Cole o ID como ele aparece no Microsoft Entra')),
);

/** Microsoft 365 takes an application's secret in place of the user's password. */
export const providerFields = {
  provider: added('mail-providers', provider),
  tenant_id: added('mail-providers', microsoftId),
  application_id: added('mail-providers', microsoftId),
  /** A blank keeps the stored one. */
  client_secret: added('mail-providers', secret),
};

export const providerReply = {
  provider: added('mail-providers', provider),
  tenant_id: added('mail-providers', nullableText),
  application_id: added('mail-providers', nullableText),
};

export const mailSettingsForm = form({
  ...providerFields,
  active: v.optional(flag(), 1),
  host: v.pipe(
    text('Servidor é requerido'),
    v.toLowerCase(),
    v.regex(
      /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:.]*)$/,
      'Informe só o nome do servidor, como smtp.example.com',
    ),
  ),
  port: integer('Use uma porta entre 1 e 65535', 1, 65_535),
  security,
  username: optionalText(),
  /** A blank keeps the stored one. */
  password: secret,
  from_address: email('Remetente é requerido'),
});

const settingsReply = v.object({
  settings: v.nullable(
    v.object({
      ...providerReply,
      active: bit,
      host: v.string(),
      port: v.number(),
      security,
      username: nullableText,
      has_password: v.boolean(),
      from_address: v.string(),
    }),
  ),
});
export type MailSettingsReply = v.InferOutput<typeof settingsReply>;

export const mailTestForm = form({ to: email() });

/** Never the body: it may hold what only its recipient should read. */
export const outgoingMail = v.object({
  id: v.number(),
  message_id: v.string(),
  recipient: v.string(),
  subject: v.string(),
  status: mailStatus,
  attempts: v.number(),
  /** Why the last attempt failed. */
  error: nullableText,
  next_attempt_at: nullableText,
  sent_at: nullableText,
  /** Whether it can be retried or discarded. */
  open: v.boolean(),
  ...stamps,
});
export type OutgoingMail = v.InferOutput<typeof outgoingMail>;

const common = { access: 'settings.update', addition: 'mail' } as const;

export const mail = {
  settings: endpoint({
    ...common,
    method: 'GET',
    path: 'mail/settings',
    summary: 'Read the SMTP settings, without the password',
    response: settingsReply,
  }),
  saveSettings: endpoint({
    ...common,
    method: 'PUT',
    path: 'mail/settings',
    summary: 'Replace the SMTP settings',
    body: mailSettingsForm,
    response: settingsReply,
  }),
  test: endpoint({
    ...common,
    method: 'POST',
    path: 'mail/test',
    summary: 'Send a test message now, with the saved settings',
    writes: false,
    body: mailTestForm,
    response: done,
  }),
  list: endpoint({
    ...common,
    method: 'GET',
    path: 'mail/queue',
    summary: 'List outgoing messages and their state',
    query: listQuery(['id', 'recipient', 'subject', 'status'], { status: optional(mailStatus) }),
    response: page(outgoingMail),
  }),
  retry: endpoint({
    ...common,
    method: 'POST',
    path: 'mail/queue/:id/retry',
    summary: 'Try a waiting or failed message again now',
    response: outgoingMail,
  }),
  discard: endpoint({
    ...common,
    method: 'POST',
    path: 'mail/queue/:id/discard',
    summary: 'Give up on a waiting or failed message',
    response: outgoingMail,
  }),
};
