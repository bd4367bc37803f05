import { sql, type Expression, type SqlBool } from 'kysely';
import type { audit, AuditEntry } from '@shared/api/platform/audit';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { findRecord, type RecordTable } from '../../core/records';
import { invalid } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { allOf, equalities, paginate, refine, withinPeriod } from '../../db/lists';
import { presentEntries } from './present';
import { matchesAuditSearch } from './search';
import { SUBJECTS } from './subjects';

/** An import logs one entry, which stands for the creation or change of each of its records. */
function isImportOf(table: string, id: number): Expression<SqlBool> {
  const imports =
    table === 'activities'
      ? sql`select import_id from activities where id = ${id}`
      : sql`select import_id from import_records where table_name = ${table} and record_id = ${id}`;
  const changers = sql`select import_id from import_holds
    where table_name = ${table} and record_id = ${id} and changes is not null`;
  return sql`(table_name = 'imports' and action = 'create' and record_id in (${imports} union ${changers}))`;
}

/** A record's history includes its import, and the history of its address, which its form edits as part of it. */
async function isAbout(
  scope: Scope,
  subject: string | null | undefined,
  id: number | null | undefined,
): Promise<Expression<SqlBool>> {
  if (!subject) return allOf([]);
  const [table] = [...SUBJECTS].find(([key, { path }]) => key === subject || path === subject) ?? [];
  if (!table) throw invalid('subject', 'Este tipo de registro não existe');
  const direct = allOf(equalities({ table_name: table, record_id: id }));
  if (!id) return direct;
  const own = sql<SqlBool>`(${direct} or ${isImportOf(table, id)})`;
  const hasAddress = (await scope.services.references()).has(`${table}.main_address_id`);
  const record = hasAddress ? await findRecord(scope, table as RecordTable, id) : undefined;
  if (!record || !('main_address_id' in record)) return own;
  return sql`(${own} or (table_name = 'addresses' and record_id = ${record.main_address_id}))`;
}

export async function listEntries(scope: Scope, query: Query<typeof audit.list>): Promise<Page<AuditEntry>> {
  const { db, zone } = scope;
  const withheld = [...SUBJECTS].flatMap(([table, { access }]) =>
    access && !can(scope, access) ? table : [],
  );
  const entries = db
    .selectFrom('audit_log')
    .selectAll()
    .$if(withheld.length > 0, (all) => all.where('table_name', 'not in', withheld))
    .where(await isAbout(scope, query.subject, query.record_id))
    .where(await matchesAuditSearch(scope, query.search))
    .where(withinPeriod('created_at', { from: query.start_date, to: query.end_date }, zone));
  const rows = refine(entries, query, {
    filters: { user_id: query.user_id, action: query.action },
    sorts: { created_at: 'created_at', id: 'id' },
    defaultSort: { key: 'created_at', direction: 'desc' },
  });
  return paginate(rows, query, (page) => presentEntries(scope, page));
}
