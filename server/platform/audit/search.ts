// An entry holds only what changed, so a name is also sought in the record that the entry is about.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Scope } from '../../core/scope';
import { containsWord, everyWord } from '../../db/lists';
import { NAME_COLUMNS, SUBJECTS } from './subjects';

/** Selects the table and id of each record with this word in its name, its client's, or its owner's for an address. */
function recordsNamed(table: string, columns: string[], word: string): Expression<unknown>[] {
  const select = (subject: string, id: string, condition: Expression<unknown>): Expression<unknown> =>
    sql`select ${sql.lit(subject)}, ${sql.ref(id)} from ${sql.table(table)} where ${condition}`;
  const name = NAME_COLUMNS.find((column) => columns.includes(column));
  const selects = name ? [select(table, 'id', containsWord(name, word))] : [];
  if (name && columns.includes('main_address_id'))
    selects.push(select('addresses', 'main_address_id', containsWord(name, word)));
  if (columns.includes('client_id'))
    selects.push(
      select(table, 'id', sql`client_id in (select id from clients where ${containsWord('name', word)})`),
    );
  return selects;
}

/** On `audit_log`: by author, logged value or record. */
export async function matchesAuditSearch(
  { db }: Scope,
  search: string | null | undefined,
): Promise<Expression<SqlBool>> {
  const tables = (search ? await db.introspection.getTables() : [])
    .map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) }))
    .filter(({ name, columns }) => SUBJECTS.has(name) && columns.includes('id'));
  return everyWord(search, (word) => {
    const records = tables.flatMap(({ name, columns }) => recordsNamed(name, columns, word));
    return [
      containsWord('user_name', word),
      containsWord('changes', word),
      sql`(table_name, record_id) in (${sql.join(records, sql` union all `)})`,
    ];
  });
}
