import { sql } from 'kysely';
import type { SchemaBuilder } from '../schema-builder';

const SEARCHED = {
  activities: ['description'],
  clients: ['name'],
  expenses: ['description'],
  invoices: ['client_name'],
  leads: ['title', 'company_name', 'contact_name'],
  opportunities: ['title'],
  projects: ['name', 'code'],
  sales: ['title', 'sales_force_id'],
  tickets: ['title'],
  transactions: ['description', 'labels'],
  users: ['name'],
};

/** Each run of three characters, in an FTS5 table that keeps no copy of the text. */
const onSqlite = (name: string, table: string, column: string): string[] => {
  const add = `insert into ${name} (rowid, folded) values (new.id, fold(new.${column}));`;
  const remove = `delete from ${name} where rowid = old.id;`;
  return [
    `create virtual table ${name}
      using fts5(folded, content = '', contentless_delete = 1, tokenize = 'trigram case_sensitive 1')`,
    `insert into ${name} (rowid, folded) select id, fold(${column}) from ${table}`,
    `create trigger ${name}_insert after insert on ${table} begin ${add} end`,
    `create trigger ${name}_delete after delete on ${table} begin ${remove} end`,
    `create trigger ${name}_update after update of ${column} on ${table}
      when old.${column} is not new.${column} begin ${remove} ${add} end`,
  ];
};

// Full-text search finds how a word begins, so each word is also indexed from each of its later letters.
// The cost keeps the planner from working this out for rows that the index could answer for.
const WORD_ENDINGS = `create function word_endings(text) returns tsvector
  language sql immutable strict parallel restricted cost 10000
  return array_to_tsvector(array(
    select substr(word, generate_series(1, length(word) - 2), 24) from unnest(string_to_array(fold($1), ' ')) as word))`;

/** Every search reads the entries that wait to be merged, so few are let wait. */
const onPostgres = (name: string, table: string, column: string): string[] => [
  `create index ${name} on ${table} using gin (word_endings(${column})) with (gin_pending_list_limit = 256)`,
];

export async function indexForSearch(
  { db, dialect }: SchemaBuilder,
  searched: Record<string, string[]>,
): Promise<void> {
  const create = dialect === 'postgres' ? onPostgres : onSqlite;
  const statements = Object.entries(searched).flatMap(([table, columns]) =>
    columns.flatMap((column) => create(`${table}_${column}_search`, table, column)),
  );
  for (const statement of statements) await sql.raw(statement).execute(db);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  if (schema.dialect === 'postgres') await sql.raw(WORD_ENDINGS).execute(schema.db);
  await indexForSearch(schema, SEARCHED);
}
