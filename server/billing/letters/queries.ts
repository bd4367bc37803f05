import { sql } from 'kysely';
import type { Letter, LetterStatus } from '@shared/api/billing/letters';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Scope } from '../../core/scope';
import { isAmong, type RowOf } from '../../db/lists';

export const NO_CLIENT_RECIPIENTS =
  'O cliente não tem destinatários. Informe-os nas condições de faturamento dele.';

const CAUSES: Partial<Record<LetterStatus, string>> = {
  no_recipient: NO_CLIENT_RECIPIENTS,
  mail_off: MAIL_NOT_CONFIGURED,
  failed: 'Não foi possível preparar o e-mail. Baixe o PDF para ver a causa, ou veja o log do servidor.',
};

/** From what most needs someone's attention to what needs none. */
const BY_URGENCY: LetterStatus[] = [
  'no_recipient',
  'mail_off',
  'failed',
  'discarded',
  'queued',
  'preparing',
  'sending',
  'sent',
];

export const LETTER_STATUS = sql<LetterStatus>`coalesce(mail.status, letters.fault, 'preparing')`;

/** The newest first. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- a query builder's type is its whole query
export const selectLetters = ({ db }: Scope) =>
  db
    .selectFrom('billing_letters as letters')
    .leftJoin('outgoing_mail as mail', 'mail.id', 'letters.mail_id')
    .leftJoin('users', 'users.id', 'letters.user_id')
    .selectAll('letters')
    .select([LETTER_STATUS.as('status'), 'mail.error', 'mail.sent_at', 'users.name as user_name'])
    .orderBy('letters.id', 'desc');

export type StoredLetter = RowOf<typeof selectLetters>;

export const presentLetter = (row: StoredLetter, zone: string): Letter => ({
  id: row.id,
  kind: row.kind,
  recipient: row.recipient,
  status: row.status,
  error: row.mail_id === null ? (CAUSES[row.status] ?? null) : row.error,
  step: row.step,
  user: presentReference(row.user_id, row.user_name),
  created_at: toWallTime(row.created_at, zone),
});

/** Loads the recipients of many clients at once, and returns the look-up. */
export async function loadRecipients({ db }: Scope, clientIds: number[]): Promise<(id: number) => string[]> {
  const terms = await db
    .selectFrom('billing_terms')
    .select(['client_id', 'recipients'])
    .where(isAmong('client_id', clientIds))
    .execute();
  const byClient = new Map(terms.map((row) => [row.client_id, JSON.parse(row.recipients) as string[]]));
  return (id) => byClient.get(id) ?? [];
}

export const recipientsOf = async (scope: Scope, clientId: number): Promise<string[]> =>
  (await loadRecipients(scope, [clientId]))(clientId);

/**
 * Of one document's letters, the newest first: the very latest, and the latest to each of the client's
 * recipients. So a failure at an address that was then corrected no longer counts.
 */
export const currentLetters = (letters: StoredLetter[], recipients: string[]): StoredLetter[] =>
  [...Map.groupBy(letters, ({ recipient }) => recipient).values()]
    .flatMap((toOne) => toOne.slice(0, 1))
    .filter(({ recipient }, index) => index === 0 || recipients.includes(recipient ?? ''));

/** Loads how far the mail of many invoices has got, and returns the look-up. */
export async function loadMailStatuses(
  scope: Scope,
  invoices: { id: number; client_id: number }[],
): Promise<(invoice: { id: number; client_id: number }) => LetterStatus | null> {
  const letters = await selectLetters(scope)
    .where(isAmong('letters.invoice_id', idsOf(invoices)))
    .where('letters.kind', '=', 'invoice')
    .execute();
  const byInvoice = Map.groupBy(letters, ({ invoice_id }) => invoice_id);
  const recipients = await loadRecipients(
    scope,
    invoices.map(({ client_id }) => client_id),
  );
  return ({ id, client_id }) => {
    const current = currentLetters(byInvoice.get(id) ?? [], recipients(client_id));
    return BY_URGENCY.find((status) => current.some((letter) => letter.status === status)) ?? null;
  };
}
