// The e-mails that carry an order or a proposal.
import * as v from 'valibot';
import { form } from '../core/fields';
import { recipients } from '../core/recipients';
import { nullableText, reference } from '../core/replies';
import { mailStatus } from '../platform/mail';

export const recipientsForm = form({ to: recipients });

export const sentEmail = v.object({
  id: v.number(),
  recipient: v.string(),
  status: mailStatus,
  /** Why the last attempt failed. */
  error: nullableText,
  user: v.nullable(reference),
  created_at: v.string(),
});
export type SentEmail = v.InferOutput<typeof sentEmail>;
