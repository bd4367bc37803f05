import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { cleanHtml } from '../../../core/html';
import { found } from '../../../core/refusals';
import { route } from '../../../http/route';
import { findTicket, lockTicket } from '../access';
import { addInteraction } from './changes';
import { justTimed, presentWorked } from './hours';
import { makeInternal } from './make-internal';
import { listInteractions, readInteraction } from './queries';

export const routes = [
  route(ticketInteractions.list, async (context) =>
    listInteractions(context, (await findTicket(context, context.params.id)).id, context.query),
  ),

  route(ticketInteractions.create, {
    prepare: ({ body }) => cleanHtml(body.text),
    async handle(context, text) {
      const ticket = await lockTicket(context, context.params.id);
      return readInteraction(context, (await addInteraction(context, ticket, { ...context.body, text })).id);
    },
  }),

  route(ticketInteractions.original, async (context) => {
    const { ticket_id, original } = await readInteraction(context, context.params.interactionId);
    return found((ticket_id === context.params.id && original) || undefined);
  }),

  route(ticketInteractions.makeInternal, async (context) => {
    const ticket = await lockTicket(context, context.params.id);
    return { already_mailed: await makeInternal(context, ticket, context.params.interactionId) };
  }),

  route(ticketInteractions.timed, async (context) => {
    const { id } = await findTicket(context, context.params.id);
    return presentWorked(context, await justTimed(context, id));
  }),
];
