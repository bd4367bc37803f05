import { ticketNotices, ticketWatchers } from '@shared/api/support/ticket-notices';
import { route } from '../../../http/route';
import { readWatchers, saveWatchers } from './audience';
import { markSeen } from './changes';
import { listUnseen } from './queries';

export const routes = [
  route(ticketNotices.unseen, listUnseen),

  route(ticketNotices.seen, async (context) => {
    await markSeen(context, context.body.ids);
    return { message: 'Avisos marcados como vistos' };
  }),

  route(ticketWatchers.show, async (context) => ({ user_ids: await readWatchers(context) })),

  route(ticketWatchers.update, async (context) => {
    await saveWatchers(context, context.body.user_ids);
    return { user_ids: await readWatchers(context) };
  }),
];
