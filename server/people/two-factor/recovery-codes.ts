// One-use codes for whoever has lost their phone.
import { createHash, randomInt } from 'node:crypto';
import type { Scope } from '../../core/scope';

const COUNT = 10;
/** Leaves out the characters that are mistaken for one another on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

// A code has 79 random bits, so its hash needs no key, and it still works if the keys are lost.
const hashCode = (code: string): string =>
  createHash('sha256').update(code.replaceAll('-', '')).digest('base64url');

const randomGroup = (): string =>
  Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: COUNT }, () => Array.from({ length: 4 }, randomGroup).join('-'));
  return { codes, hashes: codes.map(hashCode) };
}

export async function replaceRecoveryCodes({ db }: Scope, user_id: number, hashes: string[]): Promise<void> {
  await db.deleteFrom('two_factor_codes').where('user_id', '=', user_id).execute();
  for (const code_hash of hashes)
    await db.insertInto('two_factor_codes').values({ user_id, code_hash }).execute();
}

/** Whether the code was good. Deleting is the check, so of two uses at once only one succeeds. */
export async function spendRecoveryCode({ db }: Scope, userId: number, code: string): Promise<boolean> {
  const spent = await db
    .deleteFrom('two_factor_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', hashCode(code))
    .returning('user_id')
    .executeTakeFirst();
  return spent !== undefined;
}
