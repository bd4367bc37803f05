import { CompiledQuery, Kysely, PostgresDialect, type Compilable } from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';
import { STREAM_BATCH, type Database, type Db } from './database';
import { faultOf } from './faults';
import type { Use } from './locks';
import { IN_USE, keepOthersOut } from './postgres-guard';
import { preparing } from './postgres-prepared';

const DEADLOCK_ATTEMPTS = 3;
const CONNECT_TIMEOUT_MS = 30_000;
const CURSORS = 8;
const SIZE = `select sum(pg_relation_size(oid)) as bytes from pg_class
  where relkind = 'r' and pg_table_is_visible(oid) and relnamespace <> 'pg_catalog'::regnamespace`;

// Instants, cents and their sums all fit a double, and SQLite gives them as numbers too.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

async function* streamRows<Row>(pool: pg.Pool, query: Compilable<Row>): AsyncIterable<Row[]> {
  const { sql, parameters } = query.compile();
  const client = await pool.connect();
  const cursor = client.query(new Cursor<Row>(sql, [...parameters], { types }));
  try {
    for (let rows = await cursor.read(STREAM_BATCH); rows.length > 0;) {
      // The database works on the next batch while this one is used, or abandoned.
      const next = cursor.read(STREAM_BATCH);
      next.catch(() => undefined);
      yield rows;
      rows = await next;
    }
  } finally {
    // Discarding the connection also ends a cursor that was abandoned halfway.
    client.release(true);
  }
}

/** A cursor within the caller's transaction. */
async function* fetchRows<Row>(tx: Db, query: Compilable<Row>): AsyncIterable<Row[]> {
  const { sql, parameters } = query.compile();
  await tx.executeQuery(CompiledQuery.raw(`declare batches no scroll cursor for ${sql}`, [...parameters]));
  const next = async (): Promise<Row[]> =>
    (await tx.executeQuery<Row>(CompiledQuery.raw(`fetch ${STREAM_BATCH} from batches`))).rows;
  for (let rows = await next(); rows.length > 0; rows = await next()) yield rows;
  await tx.executeQuery(CompiledQuery.raw('close batches'));
}

function createPool(config: pg.PoolConfig, use?: Use): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    types,
    application_name: 'expediente',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its types do not say so
    async onConnect(client) {
      // Compiling an export's or a report's query takes longer than running it.
      await client.query('set jit = off');
      // The query of a thread that was stopped would run to its end. PostgreSQL on Windows lacks this setting.
      await client.query('set client_connection_check_interval = 500').catch(() => undefined);
      // Every connection takes it, so that it is held again after the database restarts.
      if (use === 'shared') await client.query(`select pg_advisory_lock_shared(${IN_USE})`);
    },
  });
  // A connection lost in a database restart fails its own query; unheard, it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export async function openPostgres(connectionString: string, use?: Use): Promise<Database> {
  // One connection stays open, so that an idle server still holds its lock.
  const pool = createPool({ connectionString, min: 1 }, use);
  const guard = use === 'exclusive' ? await keepOthersOut(pool) : undefined;
  // An export runs other queries while its cursor is open. On one pool, enough exports would starve themselves.
  const cursorPool = createPool({ connectionString, max: CURSORS });
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const writer: Db = new Kysely({ dialect: new PostgresDialect({ pool: preparing(pool) }) });

  async function write<T>(work: (tx: Db) => Promise<T>, attempt = 1): Promise<T> {
    try {
      return await writer.transaction().execute(work);
    } catch (error) {
      if (faultOf(error)?.kind !== 'deadlock' || attempt === DEADLOCK_ATTEMPTS) throw error;
      return write(work, attempt + 1);
    }
  }

  return {
    dialect: 'postgres',
    reader: db,
    write,
    lendWriter: (threadWrites) => threadWrites(),
    holdStill: (read) => read(),
    size: async () => (await pool.query<{ bytes: number }>(SIZE)).rows[0]?.bytes ?? 0,
    stream: (query) => streamRows(cursorPool, query),
    snapshot: (read) =>
      db
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute((tx) => read({ db: tx, stream: (query) => fetchRows(tx, query) })),
    async optimize(occasion) {
      if (occasion === 'after-load') await pool.query('vacuum analyze');
    },
    async close() {
      guard?.release(true);
      await pool.end();
      await cursorPool.end();
    },
  };
}
