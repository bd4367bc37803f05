import { statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { faultOf } from './faults';

const SMALLEST_PAGE = 512;
const BUSY_TIMEOUT_MS = 10_000;

/** Reading all of a larger database would hold the server up. The daily backup reads its rows. */
export const QUICK_CHECK_BYTES = 32 * 1024 * 1024;

/** Writes nothing. It reads every page of a file up to `readUpTo` bytes, and only the schema of a larger one. `absent` covers a file that holds no table. */
export function checkSqlite(file: string, readUpTo = Infinity): 'sound' | 'absent' | 'damaged' {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  // SQLite would take such a file for a new database, and delete its -wal.
  if (size < SMALLEST_PAGE) return size === 0 ? 'absent' : 'damaged';
  const connection = new DatabaseSync(file, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    if (size <= readUpTo && connection.prepare('pragma quick_check(1)').get()?.quick_check !== 'ok')
      return 'damaged';
    return connection.prepare('select 1 from sqlite_schema').get() ? 'sound' : 'absent';
  } catch (error) {
    if (faultOf(error)?.kind === 'damaged') return 'damaged';
    throw error;
  } finally {
    connection.close();
  }
}
