// Senders whose alerts go to tickets without review.
import { deleteRecord, insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';

const findSender = ({ db }: Scope, email: string): Promise<{ id: number } | undefined> =>
  db.selectFrom('accepted_senders').select('id').where('email', '=', email).executeTakeFirst();

export const isAlwaysAccepted = async (scope: Scope, email: string): Promise<boolean> =>
  (await findSender(scope, email)) !== undefined;

export async function setAlwaysAccepted(scope: Scope, email: string, accepted: boolean): Promise<void> {
  const known = await findSender(scope, email);
  if (accepted && !known) await insertRecord(scope, 'accepted_senders', { email });
  if (!accepted && known) await deleteRecord(scope, 'accepted_senders', known.id);
}
