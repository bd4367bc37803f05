// The search indexes. The database keeps them itself, so no write can leave one behind.
import { sql, type RawBuilder } from 'kysely';
import type { Dialect } from './database';
import { containsWord } from './lists';

const INDEXED = new Set([
  'activities.description',
  'clients.name',
  'expenses.description',
  'invoices.client_name',
  'leads.company_name',
  'leads.contact_name',
  'leads.title',
  'opportunities.title',
  'orders.code',
  'orders.name',
  'projects.code',
  'projects.name',
  'sales.sales_force_id',
  'sales.title',
  'tickets.title',
  'transactions.description',
  'transactions.labels',
  'users.name',
]);

/** How much of each word's endings PostgreSQL indexes. */
const LONGEST_ENDING = 24;

/** Neither index holds anything shorter than three characters. */
export const isIndexable = (word: string): boolean => /^\P{Cc}{3,}$/u.test(word);

/** Selects the id of each row that `containsWord` accepts, from the column's index if it has one. */
export function idsWithWord(
  dialect: Dialect,
  table: string,
  column: string,
  word: string,
): RawBuilder<{ id: number }> {
  const rows = sql`select id from ${sql.table(table)}`;
  if (!INDEXED.has(`${table}.${column}`) || !isIndexable(word))
    return sql`${rows} where ${containsWord(column, word)}`;
  // Quoted, the word is plain text in either query language.
  if (dialect === 'sqlite') {
    const phrase = `"${word.replaceAll('"', '""')}"`;
    return sql`select rowid as id from ${sql.id(`${table}_${column}_search`)} where folded match ${phrase}`;
  }
  const start = Array.from(word).slice(0, LONGEST_ENDING).join('');
  const prefix = `'${start.replaceAll(/['\\]/g, '$&$&')}':*`;
  const found = sql<{ id: number }>`${rows} where word_endings(${sql.ref(column)}) @@ ${prefix}::tsquery`;
  return start === word ? found : sql`${found} and ${containsWord(column, word)}`;
}
