import { sql } from 'kysely';
import type { Database, Db, Dialect } from './database';

/** The table that each foreign key points at, by `table.column`. */
export type References = Map<string, string>;

export interface ForeignKey {
  source: string;
  /** Of a key with several columns, the one that holds the target's id. */
  column: string;
  target: string;
  onDelete: 'refuse' | 'cascade' | 'clear';
}

const KEYS = {
  sqlite: sql<ForeignKey>`
    select tables.name as source, keys."from" as "column", keys."table" as target,
      case on_delete when 'CASCADE' then 'cascade' when 'SET NULL' then 'clear' else 'refuse' end as "onDelete"
    from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys
    where tables.type = 'table' and coalesce(keys."to", 'id') = 'id'`,
  postgres: sql<ForeignKey>`
    select conrelid::regclass::text as source, attname as "column", confrelid::regclass::text as target,
      case confdeltype when 'c' then 'cascade' when 'n' then 'clear' else 'refuse' end as "onDelete"
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[cardinality(conkey)]
    where contype = 'f' and connamespace = current_schema()::regnamespace`,
};

export const readForeignKeys = async (db: Db, dialect: Dialect): Promise<ForeignKey[]> =>
  (await KEYS[dialect].execute(db)).rows;

export async function readReferences({ dialect, reader }: Database): Promise<References> {
  const keys = await readForeignKeys(reader, dialect);
  return new Map(keys.map(({ source, column, target }) => [`${source}.${column}`, target]));
}
