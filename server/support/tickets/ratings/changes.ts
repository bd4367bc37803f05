import type { Body } from '@shared/api/core/endpoint';
import type { Rating, ticketRatings } from '@shared/api/support/ticket-ratings';
import { TICKET_STATUS } from '@shared/api/support/tickets';
import { findRecord, updateRecord } from '../../../core/records';
import { conflict, found, refusal } from '../../../core/refusals';
import type { SignedInScope } from '../../../core/scope';
import { lockTicket } from '../access';
import { mayRate } from '../notices/invitations';

export async function rateTicket(
  scope: SignedInScope,
  id: number,
  { score, comment = null }: Body<typeof ticketRatings.rate>,
): Promise<Rating> {
  const ticket = await lockTicket(scope, id);
  const user = found(await findRecord(scope, 'users', scope.actor.id));
  if (!mayRate(user, ticket))
    throw refusal(403, 'FORBIDDEN', 'Só o solicitante, do lado do cliente, avalia o atendimento.');
  if (ticket.status_id !== TICKET_STATUS.closed) throw conflict('Só um ticket fechado pode ser avaliado.');
  await updateRecord(scope, 'tickets', id, { rating: score, rating_comment: comment, rated_by: user.id });
  return { score, comment };
}
