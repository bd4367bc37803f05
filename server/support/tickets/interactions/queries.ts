import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type {
  MailFailure,
  TicketInteraction,
  ticketInteractions,
} from '@shared/api/support/ticket-interactions';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../../core/present';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { isAmong, paginate, type RowOf } from '../../../db/lists';
import type { RequestScope } from '../../../http/route';
import { isClientUser, isVisiblePart } from '../access';
import { loadOriginals, loadTicketFiles } from '../attachments';
import { loadShares, presentWorked } from './hours';

const selectInteractions = (scope: Scope) =>
  scope.db
    .selectFrom('ticket_interactions as interactions')
    .leftJoin('users', 'users.id', 'interactions.user_id')
    .selectAll('interactions')
    .select(['users.name as user_name', 'users.client_id as user_client_id'])
    .where(isVisiblePart(scope, 'interactions'));

/** A message loses its error when it is sent or withdrawn. */
async function loadMailFailures({ db }: Scope, ids: number[]): Promise<(id: number) => MailFailure[]> {
  const rows = await db
    .selectFrom('ticket_messages as messages')
    .innerJoin('outgoing_mail as mail', 'mail.message_id', 'messages.message_id')
    .select(['interaction_id', 'mail.id', 'recipient', 'status', 'error'])
    .where(isAmong('interaction_id', ids))
    .orderBy('mail.id')
    .execute();
  const byInteraction = Map.groupBy(rows, (row) => row.interaction_id);
  return (interactionId) =>
    (byInteraction.get(interactionId) ?? []).flatMap(({ id, recipient, status, error }) =>
      error === null ? [] : [{ id, recipient, status, error }],
    );
}

async function presentInteractions(
  scope: RequestScope,
  rows: RowOf<typeof selectInteractions>[],
): Promise<TicketInteraction[]> {
  const ids = idsOf(rows);
  const filesOf = await loadTicketFiles(scope, 'interaction_id', ids);
  const forStaff = isClientUser(scope) ? [] : ids;
  const sharesOf = await loadShares(scope, forStaff);
  const failuresOf = await loadMailFailures(scope, forStaff);
  const originalOf = await loadOriginals(scope, rows);
  return rows.map((row) => ({
    id: row.id,
    ticket_id: row.ticket_id,
    text: row.text,
    quoted: row.quoted,
    merged_from: row.merged_from,
    internal: row.internal === 1,
    user: presentReference(row.user_id, row.user_name),
    from_client: row.user_client_id !== null,
    ...presentWorked(scope, sharesOf(row.id)),
    attachments: filesOf(row.id),
    original: originalOf(row.original_id),
    mail_failures: failuresOf(row.id),
    created_at: toWallTime(row.created_at, scope.zone),
  }));
}

export async function readInteraction(scope: RequestScope, id: number): Promise<TicketInteraction> {
  const rows = await selectInteractions(scope).where('interactions.id', '=', id).execute();
  return found((await presentInteractions(scope, rows))[0]);
}

export function listInteractions(
  scope: RequestScope,
  ticketId: number,
  query: Query<typeof ticketInteractions.list>,
): Promise<Page<TicketInteraction>> {
  const feed = selectInteractions(scope)
    .where('interactions.ticket_id', '=', ticketId)
    .orderBy('interactions.created_at', query.sort)
    .orderBy('interactions.id', query.sort);
  return paginate(feed, query, (rows) => presentInteractions(scope, rows));
}
