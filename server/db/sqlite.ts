import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type Compilable,
  type DatabaseConnection,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import { fold } from '@shared/domain/search';
import { STREAM_BATCH, type Database, type Db, type Snapshot } from './database';
import { keepPrivate } from './private-file';

const CACHED_STATEMENTS = 500;
const CACHE_KIB = 16_384;
const BUSY_TIMEOUT_MS = 10_000;
const SIZE = 'select page_count * page_size as bytes from pragma_page_count, pragma_page_size';

function connect(file: string, role: 'writer' | 'reader'): DatabaseSync {
  const connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS, enableForeignKeyConstraints: true });
  connection.exec(
    role === 'writer' ? 'pragma journal_mode = wal; pragma synchronous = full' : 'pragma query_only = on',
  );
  connection.exec(`pragma cache_size = -${CACHE_KIB}`);
  connection.function('fold', { deterministic: true }, (text) =>
    typeof text === 'string' ? fold(text) : text,
  );
  connection.function('has_word', { deterministic: true }, (text, word) =>
    text === null ? null : Number(fold(String(text)).includes(String(word))),
  );
  return connection;
}

function adaptStatement(statement: StatementSync): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...(parameters as SQLInputValue[])),
    run: (parameters) => statement.run(...(parameters as SQLInputValue[])),
    iterate: (parameters) => statement.iterate(...(parameters as SQLInputValue[])),
  };
}

function adaptConnection(connection: DatabaseSync): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    // A full disk rolls back by itself; Kysely reads this so as not to hide that error behind a failed rollback.
    get inTransaction() {
      return connection.isTransaction;
    },
    prepare(text) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? adaptStatement(connection.prepare(text));
      statements.set(text, statement);
      return statement;
    },
  };
}

class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** The one writer already holds every row, so `forUpdate()` and its kin compile to nothing. */
class LocklessCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(
    node: Parameters<SqliteQueryCompiler['visitSelectModifier']>[0],
  ): void {
    if (node.modifier === 'Distinct' || node.rawModifier) super.visitSelectModifier(node);
  }
}

function createKysely(connection: DatabaseSync): Db {
  const config = { database: adaptConnection(connection) };
  const dialect = Object.assign(new SqliteDialect(config), {
    createDriver: () => new ImmediateDriver(config),
    createQueryCompiler: () => new LocklessCompiler(),
  });
  return new Kysely({ dialect });
}

async function* batchesOf<Row>(connection: DatabaseSync, query: Compilable<Row>): AsyncIterable<Row[]> {
  const { sql: text, parameters } = query.compile();
  const statement = connection.prepare(text);
  // The driver's own row objects take three times as long to make as arrays that are named here.
  statement.setReturnArrays(true);
  const names = statement.columns().map(({ name }) => name);
  let batch: Row[] = [];
  for (const values of statement.iterate(...(parameters as SQLInputValue[]))) {
    const row: Record<string, unknown> = {};
    names.forEach((name, index) => (row[name] = values[index]));
    if (batch.push(row as Row) < STREAM_BATCH) continue;
    yield batch;
    batch = [];
    await nextTurn();
  }
  yield batch;
}

async function* streamRows<Row>(file: string, query: Compilable<Row>): AsyncIterable<Row[]> {
  // An open cursor pins its connection's snapshot, which would make every other read stale.
  const connection = connect(file, 'reader');
  try {
    yield* batchesOf(connection, query);
  } finally {
    connection.close();
  }
}

async function inSnapshot<T>(file: string, read: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  const connection = connect(file, 'reader');
  try {
    connection.exec('begin');
    return await read({ db: createKysely(connection), stream: (query) => batchesOf(connection, query) });
  } finally {
    connection.close();
  }
}

export function openSqlite(file: string): Database {
  if (file !== ':memory:') keepPrivate(file);
  const connections = { writer: connect(file, 'writer'), reader: connect(file, 'reader') };
  // Kysely queues the users of a SQLite connection, which makes this the one writer.
  const writer = createKysely(connections.writer);
  return {
    dialect: 'sqlite',
    reader: createKysely(connections.reader),
    write: (work) => writer.transaction().execute(work),
    lendWriter: (threadWrites) => writer.connection().execute(threadWrites),
    async holdStill(read) {
      connections.reader.exec('begin');
      try {
        return await read();
      } finally {
        if (connections.reader.isTransaction) connections.reader.exec('rollback');
      }
    },
    size: () => Promise.resolve(Number(connections.reader.prepare(SIZE).get()?.bytes)),
    stream: (query) => streamRows(file, query),
    snapshot: (read) => inSnapshot(file, read),
    async optimize() {
      await sql`pragma optimize = 0x10002`.execute(writer);
    },
    close: () =>
      writer.connection().execute(() => {
        connections.reader.close();
        connections.writer.close();
        return Promise.resolve();
      }),
  };
}
