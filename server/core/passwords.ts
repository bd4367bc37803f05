import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

const COST = 2 ** 15;
const KEY_BYTES = 32;
const MAX_MEMORY = 256 * 1024 * 1024;

/** The hash of no password, for a user who cannot sign in yet. */
export const NO_PASSWORD = '!';

// The same accented password is typed as different code points on macOS and on Windows.
const derive = (password: string, salt: string, cost: number): Promise<Buffer> =>
  new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { N: cost, maxmem: MAX_MEMORY }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });

/** Slow on purpose: call it before the transaction. The hash names its cost, so that the cost can rise. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', COST, salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

/** Takes as long with no hash as with one, so that timing reveals no account. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, cost = COST, salt = '', stored = ''] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, Number(cost));
  const expected = Buffer.from(stored, 'base64url');
  return expected.length === derived.length && timingSafeEqual(expected, derived);
}
