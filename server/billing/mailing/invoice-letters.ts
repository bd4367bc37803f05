import type { InvoiceLetters } from '@shared/api/billing/letters';
import { findRecord, lockRecord } from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isMailConfigured, notConfigured } from '../../platform/mail/settings';
import { repostLetters } from '../letters/changes';
import { presentLetter, recipientsOf, selectLetters } from '../letters/queries';

export async function readInvoiceLetters(scope: Scope, id: number): Promise<InvoiceLetters> {
  const { client_id } = found(await findRecord(scope, 'invoices', id));
  const letters = await selectLetters(scope).where('letters.invoice_id', '=', id).execute();
  return {
    to: await recipientsOf(scope, client_id),
    mail_configured: await isMailConfigured(scope),
    data: letters.map((letter) => presentLetter(letter, scope.zone)),
  };
}

export async function resendInvoice(
  scope: Scope,
  id: number,
  to: string[] | null | undefined,
): Promise<void> {
  const { number, client_id, client_name, cancelled_at } = await lockRecord(scope, 'invoices', id);
  if (cancelled_at !== null) throw conflict(`A fatura ${number} foi cancelada e não pode ser enviada.`);
  if (!(await isMailConfigured(scope))) throw notConfigured();
  const recipients = to ?? (await recipientsOf(scope, client_id));
  if (recipients.length === 0)
    throw invalid(
      'to',
      `${client_name} não tem destinatários. Informe um aqui, ou nas condições de faturamento.`,
    );
  const earlier = await selectLetters(scope)
    .where('letters.invoice_id', '=', id)
    .where('letters.kind', '=', 'invoice')
    .execute();
  await repostLetters(scope, { kind: 'invoice', client_id, invoice_id: id }, recipients, earlier);
}
