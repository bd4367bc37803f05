import { ticketCopies } from '@shared/api/support/ticket-copies';
import { REMOVED } from '../../core/present';
import { route } from '../../http/route';
import { findTicket, lockTicket } from './access';
import { addCopy, removeCopy } from './people/copy-changes';
import { listCopies, presentRecipient } from './people/copy-queries';

export const routes = [
  route(ticketCopies.list, async (context) =>
    listCopies(context, await findTicket(context, context.params.id)),
  ),

  route(ticketCopies.create, async (context) => {
    const ticket = await lockTicket(context, context.params.id);
    return presentRecipient(await addCopy(context, ticket, context.body), ticket);
  }),

  route(ticketCopies.remove, async (context) => {
    await removeCopy(context, await lockTicket(context, context.params.id), context.params.userId);
    return REMOVED;
  }),
];
