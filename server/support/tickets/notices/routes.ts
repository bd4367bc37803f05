import { ticketNotices } from '@shared/api/support/ticket-notices';
import { route } from '../../../http/route';
import { markSeen } from './changes';
import { listUnseen } from './queries';

export const routes = [
  route(ticketNotices.unseen, listUnseen),

  route(ticketNotices.seen, async (context) => {
    await markSeen(context, context.body.ids);
    return { message: 'Avisos marcados como vistos' };
  }),
];
