// A merged duplicate is not deleted: its number still leads to the ticket that stays, and invoices still name it.
import type { TicketMergePreview } from '@shared/api/support/ticket-merge';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { findRecord, missingReference, updateRecord, type Row } from '../../../core/records';
import { invalid } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { countRows } from '../../../db/lists';
import { mergeTicketHours, splitTicketHours } from '../../../work/ledger/moving';
import { dropDeadlines, refreshDeadlines } from '../../sla/deadlines';
import { assertNotMerged, findTicket, lockTicket, type LockedTicket } from '../access';
import { logStatus, updateTicket } from '../changes';
import { indexTicket } from '../search';
import { touchTicket } from '../touch';
import { addPeople, moveConversation, moveNotices, movingExpenses } from './parts';

type Ticket = Row<'tickets'>;

const FIELD = 'into_id';

const isClosed = ({ status_id }: Ticket): boolean => status_id === TICKET_STATUS.closed;

/** Otherwise a request that nobody has solved would leave the queue. */
const reopens = (duplicate: Ticket, kept: Ticket): boolean => isClosed(kept) && !isClosed(duplicate);

async function findKept(scope: Scope, duplicate: Ticket, keptId: number): Promise<Ticket> {
  const kept = await findRecord(scope, 'tickets', keptId);
  if (!kept) throw missingReference(FIELD);
  if (kept.id === duplicate.id) throw invalid(FIELD, 'Escolha outro ticket');
  if (kept.client_id !== duplicate.client_id)
    throw invalid(FIELD, 'Só é possível unir tickets do mesmo cliente');
  assertNotMerged(duplicate);
  assertNotMerged(kept);
  return kept;
}

export async function previewMerge(scope: Scope, id: number, keptId: number): Promise<TicketMergePreview> {
  const duplicate = await findTicket(scope, id);
  const kept = await findKept(scope, duplicate, keptId);
  const count = (table: 'ticket_interactions' | 'ticket_files'): Promise<number> =>
    countRows(scope.db.selectFrom(table).select('id').where('ticket_id', '=', id));
  const { moving, staying } = await splitTicketHours(scope, id);
  return {
    replies: await count('ticket_interactions'),
    files: await count('ticket_files'),
    activities: moving.length,
    expenses: (await movingExpenses(scope, id, staying)).length,
    frozen_activities: staying.length,
    reopens: reopens(duplicate, kept),
  };
}

async function moveWork(scope: Scope, duplicateId: number, ticket_id: number): Promise<void> {
  const staying = await mergeTicketHours(scope, duplicateId, ticket_id);
  for (const id of await movingExpenses(scope, duplicateId, staying))
    await updateRecord(scope, 'expenses', id, { ticket_id });
}

/** Nobody is mailed that it closed, since its request goes on. */
async function retire(scope: Scope, duplicate: LockedTicket, merged_into_id: number): Promise<void> {
  const retired = await updateRecord(scope, 'tickets', duplicate.id, {
    merged_into_id,
    status_id: TICKET_STATUS.closed,
    description: `<p>Este ticket foi unido ao #${merged_into_id}.</p>`,
  });
  if (!isClosed(duplicate)) await logStatus(scope, retired);
  await indexTicket(scope, retired);
  await dropDeadlines(scope, duplicate.id);
  await scope.db
    .updateTable('tickets')
    .set({ merged_into_id })
    .where('merged_into_id', '=', duplicate.id)
    .execute();
}

export async function mergeTickets(scope: Scope, id: number, keptId: number): Promise<void> {
  // In one order, and strongly enough that new hours or expenses on either wait.
  await scope.db
    .selectFrom('tickets')
    .select('id')
    .where('id', 'in', [id, keptId])
    .orderBy('id')
    .forUpdate()
    .execute();
  const stored = await findTicket(scope, id);
  if (stored.merged_into_id === keptId) return;
  await findKept(scope, stored, keptId);
  const [duplicate, kept] = [await lockTicket(scope, id), await lockTicket(scope, keptId)];
  await moveWork(scope, id, keptId);
  await moveConversation(scope, duplicate, keptId);
  await moveNotices(scope, id, keptId);
  await retire(scope, duplicate, keptId);
  if (reopens(duplicate, kept)) await updateTicket(scope, kept, { status_id: TICKET_STATUS.open });
  await addPeople(scope, duplicate, kept);
  await indexTicket(scope, kept);
  await refreshDeadlines(scope, [keptId]);
  await touchTicket(scope, keptId);
}
