import { ticketMerge } from '@shared/api/support/ticket-merge';
import { route } from '../../../http/route';
import { readTicket } from '../queries';
import { mergeTickets, previewMerge } from './changes';

export const routes = [
  route(ticketMerge.preview, (context) => previewMerge(context, context.params.id, context.query.into_id)),

  route(ticketMerge.merge, async (context) => {
    await mergeTickets(context, context.params.id, context.body.into_id);
    return readTicket(context, context.body.into_id);
  }),
];
