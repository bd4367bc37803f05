import { sql } from 'kysely';
import { MINUTE } from '@shared/domain/time';
import type { Row } from '../../core/records';
import { refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';

const WINDOW = 15 * MINUTE;

export interface Allowance {
  name: string;
  attempts: number;
  /** For how long attempts add up; 15 minutes by default. */
  seconds?: number;
  message?: string;
}

// The tight limit is per address, so that a stranger's guesses do not lock the real user out at once.
export const loginAllowances = (login: string, address: string): Allowance[] => [
  { name: `login ${login.toLowerCase()} from ${address}`, attempts: 10 },
  { name: `login ${login.toLowerCase()}`, attempts: 50 },
];

export const ownPasswordAllowances = (userId: number): Allowance[] => [
  { name: `password of ${userId}`, attempts: 5 },
];

/**
 * Counts an attempt, or refuses it. Commit it before checking the secret: counting only failures
 * afterwards would let any number of guesses run at once.
 */
export async function spendAttempt({ db, now }: Scope, allowances: Allowance[]): Promise<void> {
  for (const { name, attempts, seconds = WINDOW, message } of allowances) {
    await db.deleteFrom('throttles').where('name', '=', name).where('expires_at', '<=', now).execute();
    const spent = await db
      .insertInto('throttles')
      .values({ name, attempts: 1, expires_at: now + seconds })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet((eb) => ({ attempts: eb('throttles.attempts', '+', 1) })),
      )
      .returning('attempts')
      .executeTakeFirstOrThrow();
    if (spent.attempts > attempts) throw refusal(429, 'THROTTLED', message);
  }
}

export async function forgetAttempts({ db }: Scope, allowances: Allowance[]): Promise<void> {
  for (const { name } of allowances) await db.deleteFrom('throttles').where('name', '=', name).execute();
}

/** From every address: guesses at an old password say nothing against whoever has the new one. */
export async function forgetWrongPasswords(
  scope: Scope,
  { id, email, username }: Row<'users'>,
): Promise<void> {
  await forgetAttempts(scope, ownPasswordAllowances(id));
  for (const login of [email, username ?? email]) {
    // A login has no spaces, so this prefix finds its limits and nobody else's.
    const prefix = `login ${login} `;
    await scope.db
      .deleteFrom('throttles')
      .where(sql`substr(name || ' ', 1, length(${prefix}))`, '=', prefix)
      .execute();
  }
}
