import { createHmac, timingSafeEqual } from 'node:crypto';
import { HOUR, MINUTE } from '@shared/domain/time';
import type { Shelf } from './blob-store';
import type { Scope } from './scope';

type LinkedShelf = Exclude<Shelf, 'retired'>;

/** A scope that knows the address on which its caller reaches the server. */
export type UrlScope = Pick<Scope, 'services' | 'now'> & { origin: string };

export const URL_LIFETIME: Record<LinkedShelf, number> = { files: HOUR, exports: 15 * MINUTE };

// Expiry moves in steps, so that a refreshed screen gets the same URLs and its images stay cached.
const EXPIRY_STEP = 5 * MINUTE;

interface Target {
  shelf: LinkedShelf;
  key: string;
  name: string;
}

const signature = (
  { services }: Pick<Scope, 'services'>,
  { shelf, key }: Omit<Target, 'name'>,
  expires: string,
): string =>
  createHmac('sha256', services.keys.get('urls')).update(`${shelf}/${key}/${expires}`).digest('base64url');

export const unsignedUrl = ({ origin }: UrlScope, { shelf, key, name }: Target): string =>
  `${origin}/v1/downloads/${shelf}/${key}/${encodeURIComponent(name.toWellFormed())}`;

/** Works for whoever holds it, with no header: give it out only after checking access. */
export function signedUrl(scope: UrlScope, target: Target): string {
  const expires = String(Math.ceil(scope.now / EXPIRY_STEP) * EXPIRY_STEP + URL_LIFETIME[target.shelf]);
  return `${unsignedUrl(scope, target)}?expires=${expires}&signature=${signature(scope, target, expires)}`;
}

/** What a download URL points at, or null when it is not one of ours. Its host is ignored, since the port changes. */
export function readDownloadUrl(
  scope: Pick<Scope, 'services' | 'now'>,
  address: string,
): (Omit<Target, 'name'> & { signed: boolean; expired: boolean }) | null {
  const url = URL.parse(address);
  const [, shelf, key] =
    /\/v1\/downloads\/(files|exports)\/([\da-f]{32})\/[^/]+$/.exec(url?.pathname ?? '') ?? [];
  if (!url || !shelf || !key) return null;
  const target = { shelf: shelf as LinkedShelf, key };
  const expires = url.searchParams.get('expires') ?? '';
  const given = Buffer.from(url.searchParams.get('signature') ?? '');
  const expected = Buffer.from(signature(scope, target, expires));
  const signed = given.length === expected.length && timingSafeEqual(given, expected);
  return { ...target, signed, expired: Number(expires) < scope.now };
}
