import { savedReplies } from '@shared/api/support/saved-replies';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { route } from '../../http/route';
import { findTicket } from '../tickets/access';
import { checkedText, fillFor } from './filling';
import { listSavedReplies, presentSavedReply, readSavedReply } from './queries';

export const routes = [
  route(savedReplies.list, (context) => listSavedReplies(context, context.query)),

  route(savedReplies.show, (context) => readSavedReply(context, context.params.id)),

  route(savedReplies.create, {
    prepare: ({ body }) => checkedText(body.text),
    handle: async (context, text) =>
      presentSavedReply(context, await insertRecord(context, 'saved_replies', { ...context.body, text })),
  }),

  route(savedReplies.update, {
    prepare: async ({ body }) => body.text && checkedText(body.text),
    async handle(context, text) {
      const fields = { ...context.body, text };
      return presentSavedReply(
        context,
        await updateRecord(context, 'saved_replies', context.params.id, fields),
      );
    },
  }),

  route(savedReplies.remove, async (context) => {
    await deleteRecord(context, 'saved_replies', context.params.id);
    return REMOVED;
  }),

  route(savedReplies.filled, async (context) => {
    const ticket = await findTicket(context, context.params.id);
    const { text } = await readSavedReply(context, context.params.replyId);
    return { text: await fillFor(context, ticket, text) };
  }),
];
