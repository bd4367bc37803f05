import type { Compilable, Kysely } from 'kysely';
import type { Use } from './locks';
import type { Tables } from './tables';

/** A reader or a transaction. Queries written against it run unchanged on both databases. */
export type Db = Kysely<Tables>;

export type Dialect = 'sqlite' | 'postgres';

/** The rows of a query in batches, from one snapshot, without holding them all or blocking other requests. */
export type StreamRows = <Row>(query: Compilable<Row>) => AsyncIterable<Row[]>;

export const STREAM_BATCH = 500;

/** The whole database as it was at one instant, whatever is written meanwhile. */
export interface Snapshot {
  db: Db;
  stream: StreamRows;
}

export interface Database {
  dialect: Dialect;
  reader: Db;
  /** One transaction, on disk when it resolves. It may run again after a deadlock, so do no outside I/O in it. */
  write: <T>(work: (tx: Db) => Promise<T>) => Promise<T>;
  /** Keeps this connection from writing while a thread does. SQLite would wait for it without answering anyone. */
  lendWriter: (threadWrites: () => Promise<void>) => Promise<void>;
  /** On SQLite, `reader` sees no new write until `read` ends. It is for a thread, whose reader nobody shares. */
  holdStill: <T>(read: () => Promise<T>) => Promise<T>;
  /** Roughly how many bytes it holds. */
  size: () => Promise<number>;
  stream: StreamRows;
  snapshot: <T>(read: (snapshot: Snapshot) => Promise<T>) => Promise<T>;
  /** Refreshes what the query planner knows of the tables. PostgreSQL does the routine part by itself. */
  optimize: (occasion: 'routine' | 'after-load') => Promise<void>;
  close: () => Promise<void>;
}

export async function openDatabase(location: { file: string; url?: string; use?: Use }): Promise<Database> {
  if (location.url) return (await import('./postgres')).openPostgres(location.url, location.use);
  return (await import('./sqlite')).openSqlite(location.file);
}
