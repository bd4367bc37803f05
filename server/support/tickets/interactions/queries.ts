import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { TicketInteraction, ticketInteractions } from '@shared/api/support/ticket-interactions';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../../core/present';
import { found } from '../../../core/refusals';
import type { Scope } from '../../../core/scope';
import { isAmong, paginate, type RowOf } from '../../../db/lists';
import type { RequestScope } from '../../../http/route';
import { isClientUser, isVisiblePart } from '../access';
import { loadTicketFiles } from '../attachments';
import { presentWorked } from './hours';

const selectInteractions = (scope: Scope) =>
  scope.db
    .selectFrom('ticket_interactions as interactions')
    .leftJoin('users', 'users.id', 'interactions.user_id')
    .selectAll('interactions')
    .select(['users.name as user_name', 'users.client_id as user_client_id'])
    .where(isVisiblePart(scope, 'interactions'));

async function presentInteractions(
  scope: RequestScope,
  rows: RowOf<typeof selectInteractions>[],
): Promise<TicketInteraction[]> {
  const ids = idsOf(rows);
  const filesOf = await loadTicketFiles(scope, 'interaction_id', ids);
  const spans = await scope.db
    .selectFrom('ticket_interaction_activities as links')
    .innerJoin('activities', 'activities.id', 'links.activity_id')
    .select(['interaction_id', 'started_at', 'ended_at'])
    .where(isAmong('interaction_id', isClientUser(scope) ? [] : ids))
    .execute();
  const spansOf = Map.groupBy(spans, (span) => span.interaction_id);
  return rows.map((row) => ({
    id: row.id,
    ticket_id: row.ticket_id,
    text: row.text,
    internal: row.internal === 1,
    user: presentReference(row.user_id, row.user_name),
    from_client: row.user_client_id !== null,
    ...presentWorked(scope, spansOf.get(row.id) ?? []),
    attachments: filesOf(row.id),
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
    .orderBy('interactions.id', query.sort);
  return paginate(feed, query, (rows) => presentInteractions(scope, rows));
}
