import type { Order } from '@shared/api/sales/orders';
import { findRecord } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { renderEmailText } from '../../platform/texts/email/render';
import { isMailConfigured } from '../../platform/mail/settings';
import type { Draft } from '../sent-emails';
import { orderTextValues } from './texts';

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
