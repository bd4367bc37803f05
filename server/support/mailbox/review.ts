import type { Body } from '@shared/api/core/endpoint';
import type { mailbox } from '@shared/api/support/mailbox';
import {
  findRecord,
  insertRecord,
  lockRecord,
  missingReference,
  updateRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { isOwnAddress } from '../tickets/people/own-addresses';
import { accountOf } from '../tickets/people/accounts';
import { indexInteraction } from '../tickets/search';
import { setAlwaysAccepted } from './accepted-senders';
import { isShown } from './content';
import { attachOnce, type StagedFile } from './files';
import { fileLetter } from './filing';
import { isPublicFile, type Draft } from './proposal';
import { citedTickets } from './routing';

type Choices = Body<typeof mailbox.accept>;

async function lockWaiting(scope: Scope, id: number): Promise<Row<'incoming_mail'>> {
  const message = await lockRecord(scope, 'incoming_mail', id);
  if (message.status !== 'waiting')
    throw conflict('Esta mensagem não está mais em revisão.', 'MAIL_REVIEWED');
  return message;
}

async function ticketToAnswer(
  scope: Scope,
  { letter }: Draft,
  { client_id, ticket_id }: Choices,
): Promise<number | null> {
  if (ticket_id === undefined) {
    const cited = await citedTickets(scope, letter);
    return cited.find((ticket) => ticket.certain && ticket.client_id === client_id)?.id ?? null;
  }
  if (ticket_id && (await findRecord(scope, 'tickets', ticket_id))?.client_id !== client_id)
    throw invalid('ticket_id', 'Este ticket não é do cliente escolhido');
  return ticket_id;
}

async function keepRemarks(
  scope: Scope,
  ticket_id: number,
  { letter, remarks }: Draft,
  files: StagedFile[],
): Promise<void> {
  if (!remarks) return;
  const user_id = (await accountOf(scope, letter.sender ?? ''))?.id;
  const note = await insertRecord(scope, 'ticket_interactions', {
    ticket_id,
    user_id,
    internal: 1,
    text: remarks,
  });
  await indexInteraction(scope, note);
  const images = files.filter((file) => isShown(file, remarks));
  await attachOnce({ ...scope, actor: null }, ticket_id, images, note.id);
}

/** The description among the choices has been through `cleanHtml`. */
export async function acceptMail(
  scope: Scope,
  id: number,
  draft: Draft,
  files: StagedFile[],
  choices: Choices,
): Promise<void> {
  const message = await lockWaiting(scope, id);
  const { client_id, author_email: email = draft.author.email, description: html = draft.html } = choices;
  if (!(await findRecord(scope, 'clients', client_id))) throw missingReference('client_id');
  if (await isOwnAddress(scope, email)) throw invalid('author_email', 'Este é o endereço do próprio suporte');
  if (choices.always && message.reason !== 'alert')
    throw invalid('always', 'Só o remetente de um alerta pode ser sempre aceito');
  const ticket_id = await fileLetter(scope, {
    letter: draft.letter,
    clientId: client_id,
    ticketId: await ticketToAnswer(scope, draft, choices),
    author: { email, name: choices.author_name ?? (email === draft.author.email ? draft.author.name : null) },
    title: choices.title ?? draft.title,
    html,
    files: files.filter((file) => isPublicFile(file, draft, html)),
    originalId: message.file_id,
  });
  await keepRemarks(scope, ticket_id, draft, files);
  if (choices.always && message.sender) await setAlwaysAccepted(scope, message.sender, true);
  await updateRecord(scope, 'incoming_mail', id, { status: 'accepted', reason: null, ticket_id });
}

export async function discardMail(scope: Scope, id: number): Promise<void> {
  await lockWaiting(scope, id);
  await updateRecord(scope, 'incoming_mail', id, { status: 'discarded' });
}

export async function reviewSenderAgain(scope: Scope, id: number): Promise<void> {
  const { sender } = found(await findRecord(scope, 'incoming_mail', id));
  if (sender) await setAlwaysAccepted(scope, sender, false);
}
