import { createHash, randomBytes } from 'node:crypto';
import { DAY, HOUR } from '@shared/domain/time';
import type { App } from './app';
import { permissionsOf } from './grants';
import type { Actor, Scope } from './scope';

/** Counted from the last use, to the nearest hour. */
export const SESSION_LIFETIME = 60 * DAY;

export const hashToken = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Compares hashes, so that timing tells nothing of the secret. Nothing matches a missing one. */
export const matchesSecret = (sent: string, secret: string | undefined): boolean =>
  !!secret && hashToken(sent) === hashToken(secret);

export async function issueToken(
  { db, now }: Scope,
  userId: number,
  place?: { address: string; device: string },
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('sessions')
    .values({
      token_hash: hashToken(token),
      user_id: userId,
      ...place,
      created_at: now,
      expires_at: now + SESSION_LIFETIME,
    })
    .execute();
  return token;
}

export async function revokeToken({ db }: Scope, token: string): Promise<void> {
  await db.deleteFrom('sessions').where('token_hash', '=', hashToken(token)).execute();
}

export async function revokeSession({ db }: Scope, userId: number, tokenHash: string): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).where('token_hash', '=', tokenHash).execute();
}

/** Signs the user out everywhere but where `keep` is used. */
export async function revokeTokensOf({ db }: Scope, userId: number, keep = ''): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('token_hash', '!=', hashToken(keep))
    .execute();
}

async function extendSession(app: App, tokenHash: string): Promise<void> {
  try {
    await app.write(({ db, now }) =>
      db
        .updateTable('sessions')
        .set({ expires_at: now + SESSION_LIFETIME })
        .where('token_hash', '=', tokenHash)
        .execute(),
    );
  } catch (error) {
    // Reading must go on working when the disk is full.
    app.services.log.warn({ err: error }, 'could not extend a session');
  }
}

/** Reads the user and role afresh, so that a deactivation or a changed role holds from the next request. */
export async function authenticate(
  app: App,
  { db, now }: Scope,
  token: string | undefined,
): Promise<Actor | null> {
  if (!token) return null;
  const tokenHash = hashToken(token);
  const row = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .select([
      'users.id',
      'users.name',
      'users.client_id',
      'users.two_factor_secret',
      'roles.requires_two_factor',
      'roles.slug',
      'roles.permissions',
      'sessions.expires_at',
    ])
    .where('token_hash', '=', tokenHash)
    .where('expires_at', '>', now)
    .where('users.active', '=', 1)
    .executeTakeFirst();
  if (!row) return null;
  if (row.expires_at < now + SESSION_LIFETIME - HOUR) {
    const extending = extendSession(app, tokenHash);
    // A read must not wait for SQLite's one writer.
    if (app.services.dialect === 'postgres') await extending;
  }
  return {
    id: row.id,
    name: row.name,
    client_id: row.client_id,
    role_permissions: permissionsOf(row),
    must_enrol: row.requires_two_factor === 1 && row.two_factor_secret === null,
  };
}
