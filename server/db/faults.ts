import { sql } from 'kysely';
import type { Db } from './database';

type FaultKind = 'unique' | 'reference' | 'deadlock' | 'disk-full' | 'damaged' | 'read-only' | 'unavailable';

/** A database or disk error in words that do not depend on the dialect. */
export interface Fault {
  kind: FaultKind;
  /** The last column of the broken constraint, where the database names it. */
  column?: string;
}

const KINDS: Record<string, FaultKind> = {
  'sqlite 2067': 'unique',
  'sqlite 1555': 'unique',
  'sqlite 787': 'reference',
  'sqlite 1811': 'reference',
  'sqlite 13': 'disk-full',
  'sqlite 11': 'damaged',
  'sqlite 26': 'damaged',
  'sqlite 5': 'unavailable',
  'sqlite 8': 'read-only',
  '25006': 'read-only',
  XX001: 'damaged',
  XX002: 'damaged',
  '23505': 'unique',
  '23503': 'reference',
  '23001': 'reference',
  '40P01': 'deadlock',
  '53100': 'disk-full',
  '57P01': 'unavailable',
  '57P03': 'unavailable',
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  ECONNREFUSED: 'unavailable',
  ECONNRESET: 'unavailable',
  '57P02': 'unavailable',
};

/** The PostgreSQL driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

export function faultOf(error: unknown): Fault | null {
  if (!(error instanceof Error)) return null;
  const { code = '', errcode, detail = '' } = error as { code?: string; errcode?: number; detail?: string };
  // The low byte of SQLite's extended code, such as that of a corrupt index, is its family.
  const coded =
    errcode === undefined ? KINDS[code] : (KINDS[`sqlite ${errcode}`] ?? KINDS[`sqlite ${errcode & 0xff}`]);
  const kind = LOST_CONNECTION.test(error.message) ? 'unavailable' : coded;
  if (!kind) return null;
  const column = /(\w+)"?\)=\(/.exec(detail) ?? /constraint failed: .*\.(\w+)$/.exec(error.message);
  return { kind, column: column?.[1] };
}

/** SQLite does not say which foreign key failed, but leaves the transaction open for us to look. */
export async function findMissingReference(
  db: Db,
  table: string,
  values: Record<string, unknown>,
): Promise<string | undefined> {
  const keys = await sql<{
    table: string;
    from: string;
  }>`select * from pragma_foreign_key_list(${table})`.execute(db);
  for (const key of keys.rows) {
    const id = values[key.from];
    if (id === undefined || id === null) continue;
    const found = await sql`select 1 from ${sql.table(key.table)} where id = ${id}`.execute(db);
    if (found.rows.length === 0) return key.from;
  }
  return undefined;
}
