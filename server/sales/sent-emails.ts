// The e-mails that carry an order's or a proposal's PDF.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Page } from '@shared/api/core/lists';
import type { SentEmail } from '@shared/api/sales/sent-emails';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../core/present';
import { findRecord, insertRecord, type Row } from '../core/records';
import { found } from '../core/refusals';
import type { Scope, SignedInScope } from '../core/scope';
import { paginate, type Paging } from '../db/lists';
import { queueMail } from '../platform/mail/queue';

export interface Draft {
  data: string;
  subject: string;
  to: string[];
  attachment: string;
  mail_configured: boolean;
}

interface Owners {
  order_emails: { service_order_id: number };
  proposal_emails: { proposal_id: number };
}

/** One message for each recipient. Replies go to whoever sent it. */
export async function queueEmails<Table extends keyof Owners>(
  scope: SignedInScope,
  table: Table,
  owner: Owners[Table],
  { draft, pdf }: { draft: Draft; pdf: Uint8Array },
): Promise<number[]> {
  const sender = found(await findRecord(scope, 'users', scope.actor.id));
  const ids: number[] = [];
  for (const to of draft.to) {
    const mail = await queueMail(scope, {
      to,
      subject: draft.subject,
      html: draft.data,
      headers: { 'Reply-To': sender.email },
      attachments: [{ name: draft.attachment, type: 'application/pdf', bytes: pdf }],
    });
    const record = { ...owner, user_id: sender.id, mail_id: mail.id };
    ids.push((await insertRecord<keyof Owners>(scope, table, record)).id);
  }
  return ids;
}

export function listEmails(
  scope: Scope,
  table: keyof Owners,
  which: Expression<SqlBool>,
  paging: Paging,
): Promise<Page<SentEmail>> {
  const emails = scope.db
    .selectFrom(sql.table(table).$castTo<Omit<Row<'order_emails'>, 'service_order_id'>>().as('emails'))
    .innerJoin('outgoing_mail as mail', 'mail.id', 'emails.mail_id')
    .leftJoin('users', 'users.id', 'emails.user_id')
    .select(['emails.id', 'emails.user_id', 'emails.created_at', 'users.name'])
    .select(['mail.recipient', 'mail.status', 'mail.error'])
    .where(which)
    .orderBy('emails.id', 'desc');
  return paginate(emails, paging, (rows) =>
    rows.map(({ id, recipient, status, error, user_id, name, created_at }) => ({
      id,
      recipient,
      status,
      error,
      user: presentReference(user_id, name),
      created_at: toWallTime(created_at, scope.zone),
    })),
  );
}
