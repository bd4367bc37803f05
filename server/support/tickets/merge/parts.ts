// What passes from a duplicate to the ticket that stays.
import { escapeHtml } from '@shared/domain/markup';
import { idsOf } from '@shared/domain/rows';
import { findRecord, insertRecord } from '../../../core/records';
import type { Scope } from '../../../core/scope';
import { lockTicket, type LockedTicket } from '../access';
import { assign, EXECUTOR, TEAM } from '../assignment-changes';
import { executorsOf, followersOf } from '../notices/audience';
import { isReachable } from '../people/accounts';
import { putInCopy } from '../people/copy-changes';

/** The duplicate's description becomes a message of its requester, at the time of its opening. */
export async function moveConversation(scope: Scope, duplicate: LockedTicket, keptId: number): Promise<void> {
  const { db } = scope;
  const opening = await insertRecord(scope, 'ticket_interactions', {
    ticket_id: keptId,
    user_id: duplicate.user_id,
    internal: 0,
    text: `<p><strong>${escapeHtml(duplicate.title)}</strong></p>${duplicate.description}`,
    original_id: duplicate.original_id,
    merged_from: duplicate.id,
  });
  await db
    .updateTable('ticket_interactions')
    .set({ created_at: duplicate.created_at })
    .where('id', '=', opening.id)
    .execute();
  await db
    .updateTable('ticket_files')
    .set({ interaction_id: opening.id })
    .where('ticket_id', '=', duplicate.id)
    .where('interaction_id', 'is', null)
    .execute();
  for (const table of ['ticket_interactions', 'ticket_files', 'ticket_messages', 'incoming_mail'] as const)
    await db.updateTable(table).set({ ticket_id: keptId }).where('ticket_id', '=', duplicate.id).execute();
}

/** Replies and files that wait to be mailed still go out. The duplicate's other notices are no longer true. */
export async function moveNotices({ db }: Scope, duplicateId: number, keptId: number): Promise<void> {
  await db
    .updateTable('ticket_notices')
    .set({ ticket_id: keptId })
    .where('ticket_id', '=', duplicateId)
    .where('kind', 'in', ['answered', 'attached'])
    .execute();
  await db.deleteFrom('ticket_notices').where('ticket_id', '=', duplicateId).execute();
}

export async function addPeople(scope: Scope, duplicate: LockedTicket, kept: LockedTicket): Promise<void> {
  for (const id of await followersOf(scope, duplicate)) {
    const user = await findRecord(scope, 'users', id);
    if (user && isReachable(user, kept)) await putInCopy(scope, kept, id);
  }
  // Read afresh each time, since the first one assigned becomes the main one.
  for (const id of await executorsOf(scope, duplicate))
    await assign(scope, EXECUTOR, await lockTicket(scope, kept.id), id, 'into_id');
  for (const { memberId } of await TEAM.links(scope, duplicate.id))
    await assign(scope, TEAM, await lockTicket(scope, kept.id), memberId, 'into_id');
}

/** An expense stays once it is reimbursed or invoiced, and with an activity that stays. */
export async function movingExpenses(
  { db }: Scope,
  duplicateId: number,
  staying: number[],
): Promise<number[]> {
  const expenses = await db
    .selectFrom('expenses')
    .select(['id', 'activity_id'])
    .where('ticket_id', '=', duplicateId)
    .where('reimbursement_id', 'is', null)
    .where('invoice_id', 'is', null)
    .orderBy('id')
    .execute();
  return idsOf(expenses.filter(({ activity_id }) => !activity_id || !staying.includes(activity_id)));
}
