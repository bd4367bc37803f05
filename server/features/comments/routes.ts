// What people write on opportunities and orders, newest first.
import { COMMENT_TYPE, opportunityInteractions, orderInteractions } from '@shared/api/comments';
import type { Reference } from '@shared/api/core/replies';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Row } from '../../core/records';
import { partRoutes } from '../../http/part-routes';
import { OF_OPPORTUNITY } from '../opportunities/changes';
import { OF_ORDER } from '../orders/changes';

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

export const routes = [
  ...partRoutes(opportunityInteractions, {
    table: 'opportunity_interactions',
    owner: OF_OPPORTUNITY,
    columns: ({ actor }, { text, type_id }) => ({
      text,
      type_id: type_id ?? COMMENT_TYPE,
      user_id: actor.id,
    }),
    async read({ db, zone }, opportunity_id) {
      const rows = await db
        .selectFrom('opportunity_interactions as comments')
        .leftJoin('users', 'users.id', 'comments.user_id')
        .selectAll('comments')
        .select('users.name as user_name')
        .where('opportunity_id', '=', opportunity_id)
        .orderBy('comments.id', 'desc')
        .execute();
      return rows.map((row) => ({ ...presentComment(row, zone), opportunity_id, type_id: row.type_id }));
    },
  }),

  ...partRoutes(orderInteractions, {
    table: 'order_interactions',
    owner: OF_ORDER,
    columns: ({ actor }, { text }) => ({ text, user_id: actor.id }),
    async read({ db, zone }, service_order_id) {
      const rows = await db
        .selectFrom('order_interactions as comments')
        .leftJoin('users', 'users.id', 'comments.user_id')
        .selectAll('comments')
        .select('users.name as user_name')
        .where('service_order_id', '=', service_order_id)
        .orderBy('comments.id', 'desc')
        .execute();
      return rows.map((row) => ({ ...presentComment(row, zone), service_order_id }));
    },
  }),
];
