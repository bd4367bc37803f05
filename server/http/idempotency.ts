import { createHash } from 'node:crypto';
import type { Scope } from '../core/scope';

/** A key repeats a write only for the same user, route and content. */
export const fingerprintOf = (parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

export async function storedReply({ db }: Scope, fingerprint: string): Promise<{ reply: unknown } | null> {
  const row = await db
    .selectFrom('idempotent_replies')
    .select('reply')
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return row?.reply ? { reply: JSON.parse(row.reply) } : null;
}

/** Runs the write unless it already succeeded. The key is claimed first, so a twin in flight waits for this one. */
export async function writeOnce(
  scope: Scope,
  fingerprint: string,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const claimed = await scope.db
    .insertInto('idempotent_replies')
    .values({ fingerprint, created_at: scope.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('fingerprint')
    .executeTakeFirst();
  if (!claimed) return (await storedReply(scope, fingerprint))?.reply;
  const reply = await write();
  await scope.db
    .updateTable('idempotent_replies')
    .set({ reply: JSON.stringify(reply) })
    .where('fingerprint', '=', fingerprint)
    .execute();
  return reply;
}
