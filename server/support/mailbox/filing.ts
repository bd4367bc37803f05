// Turns a message into a ticket or a reply.
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { idsOf } from '@shared/domain/rows';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { lockTicket } from '../tickets/access';
import { createTicket } from '../tickets/changes';
import { defaultPriority } from '../tickets/queries';
import { putInCopy } from '../tickets/people/copy-changes';
import { addInteraction } from '../tickets/interactions/changes';
import { isOwnAddress } from '../tickets/people/own-addresses';
import { accountFor, type Person } from '../tickets/people/accounts';
import { attachOnce, type StagedFile } from './files';
import { foldHistory } from './history';
import type { Letter } from './parse';
import { clientsOf, type Destination } from './routing';

/** Those in To and Cc who are certainly of this client. */
async function colleaguesIn(scope: Scope, { addressees }: Letter, clientId: number): Promise<Row<'users'>[]> {
  const users = [];
  for (const person of addressees) {
    const clients = await clientsOf(scope, person.email);
    if (clients.length !== 1 || clients[0] !== clientId || (await isOwnAddress(scope, person.email)))
      continue;
    users.push(await accountFor(scope, person, clientId, 'client_id'));
  }
  return users.filter(({ deactivated }) => !deactivated);
}

interface Filing extends Destination {
  letter: Letter;
  /** These three are the letter's own, unless its review changed them. */
  author: Person;
  title: string;
  html: string;
  files: StagedFile[];
  originalId: number;
}

/** Returns the ticket's id. */
export async function fileLetter(scope: Scope, filing: Filing): Promise<number> {
  const { letter, title, html, clientId: client_id, originalId: original_id } = filing;
  const author = await accountFor(scope, filing.author, client_id, 'client_id');
  // As a client user with no permission, it can neither log hours nor write an internal note.
  const asAuthor = { ...scope, actor: { id: author.id, name: author.name, client_id, role_permissions: [] } };
  const ticket = filing.ticketId
    ? await lockTicket(asAuthor, filing.ticketId)
    : await createTicket(
        asAuthor,
        {
          title,
          description: html,
          priority_id: await defaultPriority(scope),
          status_id: TICKET_STATUS.new,
          client_id,
          user_id: author.id,
          original_id,
        },
        { acknowledge: !letter.fromList && !(letter.automatic && author.email === letter.sender) },
      );
  const alreadyTold = idsOf(await colleaguesIn(scope, letter, client_id));
  for (const id of alreadyTold) await putInCopy(asAuthor, ticket, id);

  let interactionId = null;
  if (filing.ticketId) {
    const { text, quoted } = foldHistory(html);
    interactionId = (await addInteraction(asAuthor, ticket, { text }, { quoted, original_id, alreadyTold }))
      .id;
  }
  await attachOnce(asAuthor, ticket.id, filing.files, interactionId, alreadyTold);
  if (letter.messageId) {
    const user_id = author.email === letter.sender ? author.id : null;
    await scope.db
      .insertInto('ticket_messages')
      .values({ ticket_id: ticket.id, message_id: letter.messageId, user_id })
      .onConflict((taken) => taken.column('message_id').doNothing())
      .execute();
  }
  return ticket.id;
}
