import { sql, type Expression, type SqlBool } from 'kysely';
import type { audit, AuditEntry } from '@shared/api/platform/audit';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { findRecord, type RecordTable } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, equalities, paginate, refine, withinPeriod } from '../../db/lists';
import { presentEntries } from './present';
import { SUBJECTS } from './subjects';

/** A record's history includes that of its address, which its form edits as part of it. */
async function isAbout(
  scope: Scope,
  subject: string | null | undefined,
  id: number | null | undefined,
): Promise<Expression<SqlBool>> {
  if (!subject) return allOf([]);
  const [table] = [...SUBJECTS].find(([key, { path }]) => key === subject || path === subject) ?? [];
  if (!table) throw invalid('subject', 'Este tipo de registro não existe');
  const own = allOf(equalities({ table_name: table, record_id: id }));
  const hasAddress = (await scope.services.references()).has(`${table}.main_address_id`);
  const record = id && hasAddress ? await findRecord(scope, table as RecordTable, id) : undefined;
  if (!record || !('main_address_id' in record)) return own;
  return sql`(${own} or (table_name = 'addresses' and record_id = ${record.main_address_id}))`;
}

export async function listEntries(scope: Scope, query: Query<typeof audit.list>): Promise<Page<AuditEntry>> {
  const { db, zone } = scope;
  const entries = db
    .selectFrom('audit_log')
    .selectAll()
    .where(await isAbout(scope, query.subject, query.record_id))
    .where(withinPeriod('created_at', { from: query.start_date, to: query.end_date }, zone));
  const rows = refine(entries, query, {
    search: ['user_name', 'changes'],
    filters: { user_id: query.user_id, action: query.action },
    sorts: { created_at: 'created_at', id: 'id' },
    defaultSort: { key: 'created_at', direction: 'desc' },
  });
  return paginate(rows, query, (page) => presentEntries(scope, page));
}
