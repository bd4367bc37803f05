import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { outgoingMail, type mail, type OutgoingMail } from '@shared/api/platform/mail';
import { toWallTime, type Instant } from '@shared/domain/time';
import { present, presentStamps } from '../../core/present';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import { isOpen, type QueuedMail } from './queue';

function presentMail(row: QueuedMail, zone: string): OutgoingMail {
  const moment = (instant: Instant | null): string | null =>
    instant === null ? null : toWallTime(instant, zone);
  return present(outgoingMail, row, {
    next_attempt_at: row.status === 'queued' ? moment(row.next_attempt_at) : null,
    sent_at: moment(row.sent_at),
    open: isOpen(row),
    ...presentStamps(row, zone),
  });
}

/** One message's real state: `sent` means that the SMTP server accepted it. */
export const readMail = async (scope: Scope, id: number): Promise<OutgoingMail> =>
  presentMail(found(await findRecord(scope, 'outgoing_mail', id)), scope.zone);

export function listMail(scope: Scope, query: Query<typeof mail.list>): Promise<Page<OutgoingMail>> {
  const rows = refine(scope.db.selectFrom('outgoing_mail').selectAll(), query, {
    search: ['recipient', 'subject'],
    filters: { status: query.status },
    sorts: { id: 'id', recipient: 'recipient', subject: { text: 'subject' }, status: 'status' },
    defaultSort: { key: 'id', direction: 'desc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentMail(row, scope.zone)));
}
