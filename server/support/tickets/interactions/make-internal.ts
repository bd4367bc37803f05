// Takes back a reply that was made public by mistake.
import { findRecord, updateRecord } from '../../../core/records';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { withdrawMail } from '../../../platform/mail/queue';
import { refreshDeadlines } from '../../sla/deadlines';
import type { LockedTicket } from '../access';
import { indexTicket } from '../search';
import { touchTicket } from '../touch';

/** A file that another public reply also brought passes to that reply, and stays public. */
async function hideFiles(scope: Scope, interactionId: number): Promise<void> {
  const { db } = scope;
  const links = await db
    .selectFrom('ticket_files')
    .select('id')
    .where('interaction_id', '=', interactionId)
    .execute();
  for (const { id } of links) {
    const heir = await db
      .selectFrom('ticket_file_repeats as repeats')
      .innerJoin('ticket_interactions as reply', 'reply.id', 'repeats.interaction_id')
      .select('reply.id')
      .where('ticket_file_id', '=', id)
      .where('reply.internal', '=', 0)
      .orderBy('reply.id')
      .executeTakeFirst();
    await updateRecord(scope, 'ticket_files', id, heir ? { interaction_id: heir.id } : { internal: 1 });
    if (!heir) continue;
    await db
      .updateTable('ticket_file_repeats')
      .set({ interaction_id: interactionId })
      .where('ticket_file_id', '=', id)
      .where('interaction_id', '=', heir.id)
      .execute();
  }
}

/** Returns the addresses whose e-mail may already have left. */
async function withdrawLetters(scope: Scope, interactionId: number): Promise<string[]> {
  const letters = await scope.db
    .selectFrom('ticket_messages as messages')
    .innerJoin('outgoing_mail as mail', 'mail.message_id', 'messages.message_id')
    .select(['mail.id', 'mail.recipient'])
    .where('messages.interaction_id', '=', interactionId)
    .where('messages.internal', '=', 0)
    .orderBy('mail.id')
    .execute();
  const gone = new Set<string>();
  for (const { id, recipient } of letters) if (!(await withdrawMail(scope, id))) gone.add(recipient);
  return [...gone];
}

/** Notices that are not yet e-mails need nothing: who may read them is checked when they are written. */
export async function makeInternal(scope: Scope, ticket: LockedTicket, id: number): Promise<string[]> {
  const interaction = await findRecord(scope, 'ticket_interactions', id);
  found(interaction?.ticket_id === ticket.id ? interaction : undefined);
  await updateRecord(scope, 'ticket_interactions', id, { internal: 1 });
  await hideFiles(scope, id);
  await indexTicket(scope, ticket);
  await refreshDeadlines(scope, [ticket.id]);
  await touchTicket(scope, ticket.id);
  return withdrawLetters(scope, id);
}
