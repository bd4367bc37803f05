import { createHash } from 'node:crypto';
import { conflict } from '../core/refusals';
import type { Scope } from '../core/scope';

const WITHDRAWN = 'Esta gravação chegou depois de ter sido dada como perdida, e foi ignorada.';

export interface WriteKey {
  /** The user and their key. */
  name: string;
  /** A key repeats a write only for the same user, route and content. */
  fingerprint: string;
}

const hash = (parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

export const writeKey = (key: string, userId: number, content: unknown[]): WriteKey => ({
  name: hash([key, userId]),
  fingerprint: hash([key, userId, ...content]),
});

export async function storedReply({ db }: Scope, fingerprint: string): Promise<{ reply: unknown } | null> {
  const row = await db
    .selectFrom('idempotent_replies')
    .select('reply')
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return row?.reply ? { reply: JSON.parse(row.reply) } : null;
}

/** The first write that the key stored, or null once it is withdrawn. Whoever comes second waits for the first. */
async function claimKey(
  { db, now }: Scope,
  name: string,
  fingerprint: string | null,
): Promise<string | null> {
  const row = await db
    .insertInto('write_keys')
    .values({ name, fingerprint, created_at: now })
    .onConflict((taken) => taken.column('name').doUpdateSet({ name }))
    .returning('fingerprint')
    .executeTakeFirstOrThrow();
  return row.fingerprint;
}

/** What the key's write answered. With none stored the key is withdrawn, since its request may still be on its way. */
export async function outcomeOf(
  scope: Scope,
  userId: number,
  key: string,
): Promise<{ reply: unknown } | null> {
  const fingerprint = await claimKey(scope, writeKey(key, userId, []).name, null);
  return fingerprint ? storedReply(scope, fingerprint) : null;
}

/** Runs the write unless it already succeeded. The key is claimed first, so a twin in flight waits for this one. */
export async function writeOnce(
  scope: Scope,
  { name, fingerprint }: WriteKey,
  write: () => Promise<unknown>,
): Promise<unknown> {
  if (!(await claimKey(scope, name, fingerprint))) throw conflict(WITHDRAWN, 'WITHDRAWN');
  const claimed = await scope.db
    .insertInto('idempotent_replies')
    .values({ fingerprint, created_at: scope.now })
    .onConflict((taken) => taken.doNothing())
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
