// Writes to one person's hours take turns, whichever server process they reach. The lock is the person's row in `users`.
import { missingReference, type Locked } from '../../core/records';
import type { Scope } from '../../core/scope';

export type HoursLock = Locked<{ userId: number }>;
export type AllHoursLock = Locked<HoursLock[]>;

const users = ({ db }: Scope) => db.selectFrom('users').select('id as userId').forNoKeyUpdate();

export async function lockHoursOf(scope: Scope, userId: number): Promise<HoursLock> {
  const lock = await users(scope).where('id', '=', userId).executeTakeFirst();
  if (!lock) throw missingReference('user_id');
  return lock as HoursLock;
}

/** For a change to rules that reach everyone, so that no write goes on using the old ones. */
export const lockAllHours = async (scope: Scope): Promise<AllHoursLock> =>
  (await users(scope).orderBy('id').execute()) as AllHoursLock;
