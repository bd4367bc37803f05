import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sql } from 'kysely';
import type { Db } from '@server/db/database';
import { differences, label } from './differences';

/** Read with none of today's code, so that a fault in it cannot hide on both sides. */
export function readKeptDatabase(dataDir: string) {
  using db = new DatabaseSync(path.join(dataDir, 'expediente.sqlite'));
  const schema = db.prepare(`select type, name, sql from sqlite_schema order by name`).all();
  const keyColumns = db.prepare('select name from pragma_table_info(?) where pk > 0 order by pk');
  const tables = schema
    .filter(({ type, name }) => type === 'table' && !String(name).startsWith('sqlite_'))
    .map(({ name }) => ({
      name: String(name),
      key: keyColumns.all(name).map((column) => String(column.name)),
      rows: db.prepare(`select * from "${String(name)}"`).all(),
    }));
  return { schema, tables };
}

/** Some columns hold JSON, such as a role's permissions, which may grow as a reply may. */
const withJsonParsed = (row: object) =>
  Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column,
      /^(\{"|\[["{])/.test(value) ? JSON.parse(value) : value,
    ]),
  );

/** Finds each kept row by its key. New tables, columns and rows are free. */
export async function rowDifferences(tables: ReturnType<typeof readKeptDatabase>['tables'], db: Db) {
  const lines: string[] = [];
  for (const { name, key, rows } of tables) {
    const keyOf = (row) => key.map((column) => row[column]).join();
    const stored = await sql<object>`select * from ${sql.id(name)}`.execute(db);
    const today = new Map(stored.rows.map((row) => [keyOf(row), withJsonParsed(row)]));
    for (const row of rows) {
      const at = `TABLE ${name} ${label(keyOf(row), row)}`;
      lines.push(...differences(withJsonParsed(row), today.get(keyOf(row)), at));
    }
  }
  return lines;
}
