import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, id } from '../core/fields';
import { ticket } from './tickets';

export const ticketMergeForm = form({ into_id: id('Escolha o ticket que fica') });

const common = { path: 'tickets/:id/merge', access: 'tickets.update', addition: 'ticket-merge' } as const;

const preview = v.object({
  replies: v.number(),
  files: v.number(),
  activities: v.number(),
  expenses: v.number(),
  /** These stay: their month is closed, or an invoice counted them. */
  frozen_activities: v.number(),
  /** The ticket that stays is closed and the duplicate is not. */
  reopens: v.boolean(),
});
export type TicketMergePreview = v.InferOutput<typeof preview>;

export const ticketMerge = {
  preview: endpoint({
    ...common,
    method: 'GET',
    summary: 'Count what merging a duplicate ticket into another would move',
    query: ticketMergeForm,
    response: preview,
  }),
  merge: endpoint({
    ...common,
    method: 'POST',
    summary:
      "Move a duplicate's replies, files, people, open hours and mail to another ticket of its client, and close it",
    body: ticketMergeForm,
    response: ticket,
  }),
};
