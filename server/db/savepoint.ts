import { sql } from 'kysely';
import type { Db } from './database';

/** Undoes only this step when it throws. Without it, PostgreSQL would refuse the rest of the transaction. */
export async function inSavepoint<T>(tx: Db, step: () => Promise<T>): Promise<T> {
  await sql`savepoint step`.execute(tx);
  try {
    const result = await step();
    await sql`release savepoint step`.execute(tx);
    return result;
  } catch (error) {
    // After a full disk SQLite has already dropped the whole transaction, and that is the error to report.
    await sql`rollback to savepoint step`.execute(tx).then(
      () => sql`release savepoint step`.execute(tx),
      () => {},
    );
    throw error;
  }
}

/** Answers what a step finds after its own writes, and then takes them back. */
export async function rehearse<T>(tx: Db, step: () => Promise<T>): Promise<T> {
  await sql`savepoint rehearsal`.execute(tx);
  const result = await step();
  await sql`rollback to savepoint rehearsal`.execute(tx);
  return result;
}
