import * as v from 'valibot';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { email, flag, form, id, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { bit, done, nullableNumber, nullableText, stamps } from '../core/replies';
import { richText } from '../core/rich-text';
import { storedFile } from '../platform/files';
import { mailSettingsForm, providerFields, providerReply } from '../platform/mail';

export const IMAP_SECURITY = {
  tls: 'SSL/TLS (em geral, porta 993)',
  starttls: 'STARTTLS (em geral, porta 143)',
  none: 'Sem criptografia',
} as const;

export const INCOMING_STATUSES = {
  waiting: 'Em revisão',
  accepted: 'No ticket',
  ignored: 'Ignorado',
  discarded: 'Descartado',
} as const;
export type IncomingStatus = keyof typeof INCOMING_STATUSES;

/** Why a message did not go straight to a ticket. */
export const INCOMING_REASONS = {
  unknown: 'O remetente não é de nenhum cliente.',
  ambiguous: 'O domínio do remetente está em mais de um cliente.',
  staff: 'O remetente é da equipe.',
  staff_reply: 'Resposta de alguém da equipe. Para não expor um assunto interno, responda pelo ticket.',
  forged: 'O provedor não confirmou que a mensagem veio deste remetente. Ela pode ser falsa.',
  deactivated: 'O remetente é um usuário desativado.',
  alert: 'Mensagem gerada por um sistema, como um alerta de monitoramento.',
  relayed: 'A mensagem pede resposta em outro endereço, como faz um formulário de site.',
  tagged: 'O assunto cita o número de um ticket, mas a mensagem não parece ser dele.',
  malformed: 'A mensagem está malformada ou não tem um remetente válido.',
  too_large: 'A mensagem passa de 25 MB. Leia-a na própria caixa de e-mail.',
  failed: 'Não foi possível levar a mensagem a um ticket.',
  automatic: 'Mensagem automática.',
  own: 'Mensagem do próprio Expediente.',
} as const;
export type IncomingReason = keyof typeof INCOMING_REASONS;

const status = v.picklist(Object.keys(INCOMING_STATUSES) as IncomingStatus[], 'Status inválido');
const { active, host, port, security, password } = mailSettingsForm.entries;

export const mailboxForm = form({
  ...providerFields,
  active,
  host,
  port,
  security,
  username: text('Usuário é requerido'),
  password,
  folder: text('Pasta é requerido'),
});

/** What is left out is taken from the proposal. */
export const acceptMailForm = form({
  client_id: id('Cliente é requerido'),
  /** The ticket to answer, or null for a new one. */
  ticket_id: added('mail-threads', optionalId()),
  author_email: added('mail-threads', email()),
  author_name: added('mail-threads', optionalText()),
  title: added('mail-threads', text('Título é requerido')),
  description: added('mail-threads', richText('Descrição é requerido')),
  /** For an alert: its sender's next ones need no review. */
  always: added('mail-threads', flag()),
});

const proposal = v.object({
  client_id: nullableNumber,
  ticket_id: nullableNumber,
  /** The real author of a forwarded message or a web form; otherwise the sender. */
  author_email: v.string(),
  author_name: v.string(),
  title: v.string(),
  description: v.string(),
  /** What a colleague wrote above the message that they forwarded. It becomes an internal note. */
  remarks: nullableText,
  /** The names of the files that the client's users will see. */
  files: v.array(v.string()),
  /** The tickets that the message cites. */
  tickets: v.array(v.object({ id: v.number(), title: v.string(), client_id: v.number() })),
});
export type MailProposal = v.InferOutput<typeof proposal>;

const settingsReply = v.object({
  settings: v.nullable(
    v.object({
      ...providerReply,
      active: bit,
      host: v.string(),
      port: v.number(),
      security,
      username: v.string(),
      folder: v.string(),
    }),
  ),
});
export type MailboxSettingsReply = v.InferOutput<typeof settingsReply>;

const health = v.object({
  active: v.boolean(),
  waiting: v.number(),
  /** The last check that went well. */
  checked_at: nullableText,
  failed_at: nullableText,
  failure: nullableText,
  /** Whether that failure is the latest news. */
  failing: v.boolean(),
});
export type MailboxHealth = v.InferOutput<typeof health>;

const incomingMail = v.object({
  id: v.number(),
  sender: nullableText,
  subject: v.string(),
  excerpt: v.string(),
  status,
  reason: v.nullable(v.picklist(Object.keys(INCOMING_REASONS) as IncomingReason[])),
  ticket_id: nullableNumber,
  /** Whether choosing a client can take it to a ticket. */
  acceptable: v.boolean(),
  /** Its sender's alerts need no review. */
  always_accepted: added('mail-threads', v.boolean()),
  ...stamps,
});
export type IncomingMail = v.InferOutput<typeof incomingMail>;

const common = { access: 'settings.update', addition: 'mail' } as const;

export const mailbox = {
  settings: endpoint({
    ...common,
    method: 'GET',
    path: 'mailbox/settings',
    summary: 'Read the IMAP settings, without the password',
    response: settingsReply,
  }),
  saveSettings: endpoint({
    ...common,
    method: 'PUT',
    path: 'mailbox/settings',
    summary: 'Replace the IMAP settings',
    body: mailboxForm,
    response: settingsReply,
  }),
  test: endpoint({
    ...common,
    method: 'POST',
    path: 'mailbox/test',
    summary: 'Open the mailbox now, with the saved settings',
    writes: false,
    response: done,
  }),
  health: endpoint({
    ...common,
    method: 'GET',
    path: 'mailbox/health',
    summary: 'Read the last check, the last failure and how many messages wait',
    response: health,
  }),
  list: endpoint({
    ...common,
    method: 'GET',
    path: 'mailbox/messages',
    summary: 'List received messages and what became of them',
    query: listQuery(['id', 'subject', 'status'], { status: optional(status) }),
    response: page(incomingMail),
  }),
  original: endpoint({
    ...common,
    method: 'GET',
    path: 'mailbox/messages/:id/original',
    summary: 'Get a link to a message as it arrived',
    response: storedFile,
  }),
  proposal: endpoint({
    ...common,
    addition: 'mail-threads',
    method: 'GET',
    path: 'mailbox/messages/:id/proposal',
    summary: 'Read what a waiting message would become',
    response: proposal,
  }),
  reviewAgain: endpoint({
    ...common,
    addition: 'mail-threads',
    method: 'POST',
    path: 'mailbox/messages/:id/review-again',
    summary: "Stop always accepting the alerts of a message's sender",
    response: done,
  }),
  accept: endpoint({
    ...common,
    method: 'POST',
    path: 'mailbox/messages/:id/accept',
    summary: "Take a waiting message to a client's ticket",
    body: acceptMailForm,
    response: incomingMail,
  }),
  discard: endpoint({
    ...common,
    method: 'POST',
    path: 'mailbox/messages/:id/discard',
    summary: 'Discard a waiting message',
    response: incomingMail,
  }),
};
