import { sql } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { IncomingMail, mailbox, MailboxHealth } from '@shared/api/support/mailbox';
import { toWallTime } from '@shared/domain/time';
import { presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readSetting } from '../../core/settings';
import { paginate, refine, type RowOf } from '../../db/lists';

const selectIncoming = ({ db }: Scope) =>
  db
    .selectFrom('incoming_mail')
    .selectAll()
    .select(sql<number | null>`(select 1 from accepted_senders where email = sender)`.as('always_accepted'));

function presentIncoming(row: RowOf<typeof selectIncoming>, zone: string): IncomingMail {
  const { id, sender, subject, excerpt, status, reason, ticket_id } = row;
  return {
    id,
    sender,
    subject,
    excerpt,
    status,
    reason,
    ticket_id,
    acceptable: status === 'waiting' && sender !== null && reason !== 'staff_reply',
    always_accepted: row.always_accepted !== null,
    ...presentStamps(row, zone),
  };
}

export const readIncoming = async (scope: Scope, id: number): Promise<IncomingMail> =>
  presentIncoming(found(await selectIncoming(scope).where('id', '=', id).executeTakeFirst()), scope.zone);

export function listIncoming(scope: Scope, query: Query<typeof mailbox.list>): Promise<Page<IncomingMail>> {
  const rows = refine(selectIncoming(scope), query, {
    search: ['sender', 'subject'],
    filters: { status: query.status },
    sorts: { id: 'id', subject: { text: 'subject' }, status: 'status' },
    defaultSort: { key: 'id', direction: 'desc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentIncoming(row, scope.zone)));
}

export async function originalOf(scope: Scope, id: number): Promise<Row<'files'>> {
  const { file_id } = found(await findRecord(scope, 'incoming_mail', id));
  return found(await findRecord(scope, 'files', file_id));
}

export async function readHealth({ db, zone }: Scope): Promise<MailboxHealth> {
  const state = await db.selectFrom('mailbox_state').selectAll().executeTakeFirstOrThrow();
  const { waiting } = await db
    .selectFrom('incoming_mail')
    .select(({ fn }) => fn.countAll<number>().as('waiting'))
    .where('status', '=', 'waiting')
    .executeTakeFirstOrThrow();
  const active = Boolean((await readSetting(db, 'imap'))?.active);
  return {
    active,
    waiting,
    checked_at: state.checked_at === null ? null : toWallTime(state.checked_at, zone),
    failed_at: state.failed_at === null ? null : toWallTime(state.failed_at, zone),
    failure: state.failure,
    failing: active && state.failing === 1,
  };
}
