import type { Page } from '@shared/api/core/lists';
import type { OpenSession } from '@shared/api/people/open-sessions';
import { toWallTime } from '@shared/domain/time';
import type { SignedInScope } from '../../core/scope';
import { hashToken, SESSION_LIFETIME } from '../../core/tokens';
import { paginate, type Paging } from '../../db/lists';

/** The caller's own comes first. A session's key is its token's hash, which opens nothing. */
export function listOwnSessions(
  { db, actor, now, zone }: SignedInScope,
  token: string,
  paging: Paging,
): Promise<Page<OpenSession>> {
  const current = hashToken(token);
  const rows = db
    .selectFrom('sessions')
    .select(['token_hash', 'device', 'address', 'created_at', 'expires_at'])
    .where('user_id', '=', actor.id)
    .where('expires_at', '>', now)
    .orderBy((eb) => eb('token_hash', '=', current), 'desc')
    .orderBy('expires_at', 'desc')
    .orderBy('token_hash');
  return paginate(rows, paging, (page) =>
    page.map(({ token_hash, device, address, created_at, expires_at }) => ({
      key: token_hash,
      is_current: token_hash === current,
      device,
      address,
      created_at: created_at === null ? null : toWallTime(created_at, zone),
      used_at: toWallTime(token_hash === current ? now : expires_at - SESSION_LIFETIME, zone),
    })),
  );
}
