import { sql } from 'kysely';
import type { Database } from './database';

/** The table that each foreign key points at, by `table.column`. */
export type References = Map<string, string>;

const QUERIES = {
  sqlite: sql<{ source: string; target: string }>`
    select tables.name || '.' || keys."from" as source, keys."table" as target
    from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys where tables.type = 'table'`,
  postgres: sql<{ source: string; target: string }>`
    select conrelid::regclass::text || '.' || attname as source, confrelid::regclass::text as target
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1] where contype = 'f'`,
};

export async function readReferences({ dialect, reader }: Database): Promise<References> {
  const { rows } = await QUERIES[dialect].execute(reader);
  return new Map(rows.map(({ source, target }) => [source, target]));
}
