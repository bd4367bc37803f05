// Keeps a restore and a running server apart.
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { InUseError } from './locks';

/** The key of the advisory lock that servers share and a restore holds alone. */
export const IN_USE = '7318005, hashtext(current_schema())';

/** An idle 0.1.0 server connects every 15 s and stays for 10, so it is out of sight for 5 at most. */
const WATCH_SECONDS = 6;

const LOCK = `select pg_try_advisory_lock(${IN_USE}) as holds`;

const IS_FIRST_RELEASE = `select to_regclass('migrations') is not null and to_regclass('installation') is null as holds`;

// A 0.1.0 server takes no lock. Unlike ours, psql's and pg_dump's, its connections give no name.
const HAS_UNNAMED_WRITER = `select exists (
  select from pg_stat_activity
  where datname = current_database() and pid <> pg_backend_pid() and application_name = ''
    and has_table_privilege(usesysid, to_regclass('migrations'), 'insert')) as holds`;

async function isAlone(client: pg.PoolClient): Promise<boolean> {
  const holds = async (query: string): Promise<boolean> =>
    (await client.query<{ holds: boolean }>(query)).rows[0]?.holds === true;
  if (!(await holds(LOCK))) return false;
  let secondsLeft = (await holds(IS_FIRST_RELEASE)) ? WATCH_SECONDS : 0;
  while (!(await holds(HAS_UNNAMED_WRITER))) {
    if (secondsLeft-- === 0) return true;
    await sleep(1000);
  }
  return false;
}

/** Returns the connection that holds the lock. */
export async function keepOthersOut(pool: pg.Pool): Promise<pg.PoolClient> {
  const client = await pool.connect();
  if (await isAlone(client)) return client;
  client.release(true);
  throw new InUseError('exclusive');
}
