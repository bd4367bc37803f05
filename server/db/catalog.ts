// What each database says of its own tables, for the work that must not depend on today's schema.
import { sql } from 'kysely';
import type { Db, Dialect } from './database';

export interface TableShape {
  name: string;
  columns: string[];
}

const COLUMNS = {
  sqlite: sql<{ owner: string; name: string }>`
    select tables.name as owner, columns.name from sqlite_schema as tables, pragma_table_info(tables.name) as columns
    where tables.type = 'table' and tables.name not like 'sqlite!_%' escape '!'
      and tables.name not in (select name from pragma_table_list where type in ('virtual', 'shadow'))
    order by tables.rowid, columns.cid`,
  postgres: sql<{ owner: string; name: string }>`
    select relname as owner, attname as name from pg_class join pg_attribute on attrelid = pg_class.oid
    where relkind = 'r' and relnamespace = current_schema()::regnamespace and attnum > 0 and not attisdropped
    order by pg_class.oid, attnum`,
};

/** On a new database, in the order in which they were created. Search indexes are not among them. */
export async function readTables(db: Db, dialect: Dialect): Promise<TableShape[]> {
  const { rows } = await COLUMNS[dialect].execute(db);
  return [...Map.groupBy(rows, ({ owner }) => owner)].map(([name, columns]) => ({
    name,
    columns: columns.map((column) => column.name),
  }));
}

const LAST_IDS = {
  sqlite: sql<{ name: string; last: number }>`select name, seq as last from sqlite_sequence`,
  postgres: sql<{ name: string; last: number }>`
    select regexp_replace(sequencename, '_id_seq$', '') as name, last_value as last
    from pg_sequences where schemaname = current_schema() and last_value is not null`,
};

/** The last id that each table gave out, even to a row since deleted. */
export async function readLastIds(db: Db, dialect: Dialect): Promise<Record<string, number>> {
  const { rows } = await LAST_IDS[dialect].execute(db);
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}

export async function setLastId(db: Db, dialect: Dialect, table: string, last: number): Promise<void> {
  // SQLite notes a zero after an insert of no rows, which a PostgreSQL sequence refuses.
  if (last === 0) return;
  if (dialect === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${last})`.execute(db);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  await sql`insert into sqlite_sequence (name, seq) values (${table}, ${last})`.execute(db);
}

/** SQLite's are tables of their own, which outlive the table that they index. */
async function dropSearchIndexes(tx: Db, tables: TableShape[]): Promise<void> {
  const own = new Set(
    tables.flatMap(({ name, columns }) => columns.map((column) => `${name}_${column}_search`)),
  );
  const { rows } = await sql<{
    name: string;
  }>`select name from pragma_table_list where type = 'virtual'`.execute(tx);
  for (const { name } of rows) if (own.has(name)) await sql`drop table ${sql.id(name)}`.execute(tx);
}

/** Undoes the migrations that made `tables`. */
export async function dropSchema(tx: Db, dialect: Dialect, tables: TableShape[]): Promise<void> {
  if (dialect === 'sqlite') await sql`pragma defer_foreign_keys = on`.execute(tx);
  for (const { name } of tables.toReversed()) {
    await sql`drop table if exists ${sql.id(name)} ${sql.raw(dialect === 'postgres' ? 'cascade' : '')}`.execute(
      tx,
    );
  }
  if (dialect === 'postgres') await sql`drop function if exists word_endings, has_word, fold`.execute(tx);
  else await dropSearchIndexes(tx, tables);
}

/** Lets `load` write rows in any order. A reference to a missing row still fails the transaction. */
export async function withKeysCheckedLast(
  tx: Db,
  dialect: Dialect,
  load: () => Promise<void>,
): Promise<void> {
  if (dialect === 'sqlite') {
    await sql`pragma defer_foreign_keys = on`.execute(tx);
    return load();
  }
  const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(tx);
  for (const { owner, name } of keys)
    await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(tx);
  await load();
  for (const { owner, name, definition } of keys) {
    await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
      tx,
    );
  }
}
