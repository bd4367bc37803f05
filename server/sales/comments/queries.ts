import type { opportunityInteractions, orderInteractions } from '@shared/api/sales/comments';
import type { Reply } from '@shared/api/core/endpoint';
import type { Reference } from '@shared/api/core/replies';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';

type Comment = Omit<Row<'order_interactions'>, 'service_order_id'> & { user_name: string | null };

const presentComment = (
  row: Comment,
  zone: string,
): { id: number; text: string; user: Reference | null; created_at: string } => ({
  id: row.id,
  text: row.text,
  user: presentReference(row.user_id, row.user_name),
  created_at: toWallTime(row.created_at, zone),
});

export async function readOpportunityComments(
  { db, zone }: Scope,
  opportunity_id: number,
): Promise<Reply<typeof opportunityInteractions.create>[]> {
  const rows = await db
    .selectFrom('opportunity_interactions as comments')
    .leftJoin('users', 'users.id', 'comments.user_id')
    .selectAll('comments')
    .select('users.name as user_name')
    .where('opportunity_id', '=', opportunity_id)
    .orderBy('comments.id', 'desc')
    .execute();
  return rows.map((row) => ({ ...presentComment(row, zone), opportunity_id, type_id: row.type_id }));
}

export async function readOrderComments(
  { db, zone }: Scope,
  service_order_id: number,
): Promise<Reply<typeof orderInteractions.create>[]> {
  const rows = await db
    .selectFrom('order_interactions as comments')
    .leftJoin('users', 'users.id', 'comments.user_id')
    .selectAll('comments')
    .select('users.name as user_name')
    .where('service_order_id', '=', service_order_id)
    .orderBy('comments.id', 'desc')
    .execute();
  return rows.map((row) => ({ ...presentComment(row, zone), service_order_id }));
}
