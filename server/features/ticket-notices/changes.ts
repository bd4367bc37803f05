import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';

export async function noticeOpened({ db, now }: Scope, { id, user_id }: Row<'tickets'>): Promise<void> {
  await db
    .insertInto('ticket_notices')
    .values({ created_at: now, ticket_id: id, kind: 'opened', user_id, unseen: 0 })
    .execute();
}
