// What a person decides about a message that could not be filed by itself.
import type { IncomingMail } from '@shared/api/support/mailbox';
import { findRecord, lockRecord, missingReference, updateRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { ReceivedFile } from '../../http/route';
import { fileLetter } from './filing';
import type { Letter } from './parse';
import { isAcceptable, presentIncoming } from './queries';
import { citedTickets } from './routing';

const TOO_LARGE = '<p>Este e-mail passa de 25 MB. O conteúdo ficou na caixa de e-mail do suporte.</p>';

async function lockWaiting(scope: Scope, id: number): Promise<Row<'incoming_mail'>> {
  const message = await lockRecord(scope, 'incoming_mail', id);
  if (message.status !== 'waiting')
    throw conflict('Esta mensagem não está mais em revisão.', 'MAIL_REVIEWED');
  return message;
}

export async function acceptMail(
  scope: Scope,
  id: number,
  { letter, clientId, attachments }: { letter: Letter; clientId: number; attachments: ReceivedFile[] },
): Promise<IncomingMail> {
  const message = await lockWaiting(scope, id);
  if (!isAcceptable(message))
    throw conflict('Esta mensagem não pode ir para um ticket. Leia-a e descarte-a.', 'MAIL_NOT_ACCEPTABLE');
  if (!(await findRecord(scope, 'clients', clientId))) throw missingReference('client_id');
  const ticket_id = await fileLetter(scope, {
    letter: message.reason === 'too_large' ? { ...letter, whole: TOO_LARGE, reply: TOO_LARGE } : letter,
    clientId,
    ticketId: (await citedTickets(scope, letter)).find(({ client_id }) => client_id === clientId)?.id,
    attachments,
    originalId: message.file_id,
  });
  const accepted = { status: 'accepted', reason: null, ticket_id } as const;
  return presentIncoming(await updateRecord(scope, 'incoming_mail', message.id, accepted), scope.zone);
}

export async function discardMail(scope: Scope, id: number): Promise<IncomingMail> {
  await lockWaiting(scope, id);
  return presentIncoming(await updateRecord(scope, 'incoming_mail', id, { status: 'discarded' }), scope.zone);
}
