import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { OrderEmail, orderMail } from '@shared/api/sales/order-mail';
import type { Order } from '@shared/api/sales/orders';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import { findRecord, insertRecord } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope, SignedInScope } from '../../core/scope';
import { paginate } from '../../db/lists';
import { renderEmailText } from '../../platform/texts/email/render';
import { queueMail } from '../../platform/mail/queue';
import { isMailConfigured } from '../../platform/mail/settings';
import { orderTextValues } from './texts';

interface Draft {
  data: string;
  subject: string;
  to: string[];
  attachment: string;
  mail_configured: boolean;
}

export const pdfName = ({ id }: Order): string => `pedido-${id}.pdf`;

/** The provider, the seller and the participants. Never a client's user, since the PDF shows what we pay. */
async function usualRecipients(scope: Scope, order: Order): Promise<string[]> {
  const { db } = scope;
  const provider = found(await findRecord(scope, 'providers', order.provider_id));
  const participants = db
    .selectFrom('order_participants')
    .select('user_id')
    .where('service_order_id', '=', order.id);
  const people = await db
    .selectFrom('users')
    .select('email')
    .where((eb) => eb('id', '=', order.user_id).or('id', 'in', participants))
    .where('active', '=', 1)
    .where('client_id', 'is', null)
    .orderBy('id')
    .execute();
  return [...new Set([provider, ...people].flatMap(({ email }) => email ?? []))];
}

export async function draftEmail(scope: Scope, order: Order, to: string[] | undefined): Promise<Draft> {
  const { subject, html } = await renderEmailText(
    scope,
    'service-order',
    await orderTextValues(scope, order),
  );
  return {
    data: html,
    subject,
    to: to ?? (await usualRecipients(scope, order)),
    attachment: pdfName(order),
    mail_configured: await isMailConfigured(scope),
  };
}

/** One message for each recipient. Replies go to whoever sent it. */
export async function queueEmails(
  scope: SignedInScope,
  orderId: number,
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
    const record = { service_order_id: orderId, user_id: sender.id, mail_id: mail.id };
    ids.push((await insertRecord(scope, 'order_emails', record)).id);
  }
  return ids;
}

export function listEmails(
  scope: Scope,
  orderId: number,
  query: Query<typeof orderMail.emails>,
): Promise<Page<OrderEmail>> {
  const emails = scope.db
    .selectFrom('order_emails as emails')
    .innerJoin('outgoing_mail as mail', 'mail.id', 'emails.mail_id')
    .leftJoin('users', 'users.id', 'emails.user_id')
    .select(['emails.id', 'emails.user_id', 'emails.created_at', 'users.name'])
    .select(['mail.recipient', 'mail.status', 'mail.error'])
    .where('service_order_id', '=', orderId)
    .orderBy('emails.id', 'desc');
  return paginate(emails, query, (rows) =>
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
