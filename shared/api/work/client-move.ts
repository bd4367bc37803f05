import * as v from 'valibot';
import { form, id } from '../core/fields';

/** What would go along if a ticket or project moved to another client. */
const clientMove = v.object({
  client: v.string(),
  /** The hours that move, and those that stay with their client because they are invoiced or their month is closed. */
  seconds: v.number(),
  frozen_seconds: v.number(),
  expenses: v.number(),
  /** The public replies and files, and the client's users who could then read them. None for a project. */
  replies: v.number(),
  files: v.number(),
  readers: v.array(v.string()),
});
export type ClientMove = v.InferOutput<typeof clientMove>;

export const clientMoveCall = {
  method: 'GET',
  addition: 'client-move',
  query: form({ client_id: id('Cliente é requerido') }),
  response: clientMove,
} as const;
