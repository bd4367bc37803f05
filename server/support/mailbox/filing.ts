// Turns a message into a ticket or a reply.
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { NO_PASSWORD } from '../../core/passwords';
import { insertRecord, type Row } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { ReceivedFile } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { roleId } from '../../people/roles/queries';
import { addInteraction } from '../tickets/interactions/changes';
import { lockTicket } from '../tickets/access';
import { attachTicketFiles } from '../tickets/attachments';
import { createTicket } from '../tickets/changes';
import type { Letter } from './parse';
import { accountOf, type Destination } from './routing';
import { withoutPrefixes } from './rules';

const NORMAL_PRIORITY_ID = 2;

async function authorOf(scope: Scope, letter: Letter, client_id: number): Promise<Row<'users'>> {
  if (!letter.sender) throw conflict('A mensagem não tem um remetente válido.', 'MAIL_WITHOUT_SENDER');
  const account = await accountOf(scope, letter.sender);
  if (account?.client_id && account.client_id !== client_id)
    throw invalid('client_id', 'O remetente é usuário de outro cliente');
  return (
    account ??
    insertRecord(scope, 'users', {
      name: letter.senderName || letter.sender,
      email: letter.sender,
      password_hash: NO_PASSWORD,
      role_id: await roleId(scope.db, 'client'),
      client_id,
      active: 0,
    })
  );
}

async function defaultPriority({ db }: Scope): Promise<number> {
  const priorities = await db.selectFrom('ticket_priorities').select('id').orderBy('position').execute();
  return (priorities.find(({ id }) => id === NORMAL_PRIORITY_ID) ?? priorities[0])?.id ?? NORMAL_PRIORITY_ID;
}

interface Filing extends Destination {
  letter: Letter;
  attachments: ReceivedFile[];
  originalId: number;
}

/** Returns the ticket's id. */
export async function fileLetter(scope: Scope, filing: Filing): Promise<number> {
  const { letter, clientId: client_id } = filing;
  const author = await authorOf(scope, letter, client_id);
  // As a client user with no permission, it can neither log hours nor write an internal note.
  const asSender = { ...scope, actor: { id: author.id, name: author.name, client_id, role_permissions: [] } };
  const ticket = filing.ticketId
    ? await lockTicket(asSender, filing.ticketId)
    : await createTicket(
        asSender,
        {
          title: withoutPrefixes(letter.subject) || '(sem assunto)',
          description: letter.whole,
          priority_id: await defaultPriority(scope),
          status_id: TICKET_STATUS.new,
          client_id,
          user_id: author.id,
        },
        { acknowledge: !letter.fromList },
      );
  const interaction = filing.ticketId ? await addInteraction(asSender, ticket, { text: letter.reply }) : null;
  const part = { interaction_id: interaction?.id };
  await attachTicketFiles(asSender, ticket.id, await keepUploads(asSender, filing.attachments), part);
  const original = [{ id: filing.originalId }];
  await attachTicketFiles({ ...scope, actor: null }, ticket.id, original, { ...part, internal: 1 });
  if (letter.messageId) {
    await scope.db
      .insertInto('ticket_messages')
      .values({ ticket_id: ticket.id, message_id: letter.messageId, user_id: author.id })
      .onConflict((taken) => taken.column('message_id').doNothing())
      .execute();
  }
  return ticket.id;
}
