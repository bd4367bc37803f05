import { MINUTE } from '@shared/domain/time';
import { refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';

const WINDOW = 15 * MINUTE;

export interface Allowance {
  name: string;
  attempts: number;
}

// The tight limit is per address, so that a stranger's guesses do not lock the real user out at once.
export const loginAllowances = (login: string, address: string): Allowance[] => [
  { name: `login ${login.toLowerCase()} from ${address}`, attempts: 10 },
  { name: `login ${login.toLowerCase()}`, attempts: 50 },
];

/**
 * Counts an attempt, or refuses it. Commit it before checking the secret: counting only failures
 * afterwards would let any number of guesses run at once.
 */
export async function spendAttempt({ db, now }: Scope, allowances: Allowance[]): Promise<void> {
  for (const { name, attempts } of allowances) {
    await db.deleteFrom('throttles').where('name', '=', name).where('expires_at', '<=', now).execute();
    const spent = await db
      .insertInto('throttles')
      .values({ name, attempts: 1, expires_at: now + WINDOW })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet((eb) => ({ attempts: eb('throttles.attempts', '+', 1) })),
      )
      .returning('attempts')
      .executeTakeFirstOrThrow();
    if (spent.attempts > attempts) throw refusal(429, 'THROTTLED');
  }
}

export async function forgetAttempts({ db }: Scope, allowances: Allowance[]): Promise<void> {
  for (const { name } of allowances) await db.deleteFrom('throttles').where('name', '=', name).execute();
}
