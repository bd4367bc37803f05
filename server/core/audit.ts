import { isDeepStrictEqual } from 'node:util';
import type { AuditColumns } from '../db/tables/platform';
import type { Scope } from './scope';

export type Changes = Record<string, [before: unknown, after: unknown]>;

const BOOKKEEPING = new Set(['id', 'created_at', 'updated_at']);
const HIDDEN = '••••••';

/** The fields of `after` that differ from `before`. An undefined one was not sent, and so has not changed. */
export function differences(before: Record<string, unknown>, after: Record<string, unknown>): Changes {
  const changed = Object.entries(after).filter(
    ([field, value]) =>
      value !== undefined && !BOOKKEEPING.has(field) && !isDeepStrictEqual(value, before[field] ?? null),
  );
  return Object.fromEntries(changed.map(([field, value]) => [field, [before[field] ?? null, value]]));
}

interface Entry {
  table: string;
  id: number | null;
  action: AuditColumns['action'];
  changes: Changes;
}

/** The one place that writes the audit log, in the transaction of the change itself. */
export async function audit(
  { db, actor, now, services, unaudited }: Scope,
  { table, id, action, changes }: Entry,
): Promise<void> {
  if (unaudited) return;
  const fields = Object.entries(changes).map(([field, values]) => [
    field,
    services.isSecret(table, field) ? values.map((value) => (value === null ? null : HIDDEN)) : values,
  ]);
  if (fields.length === 0 && action === 'update') return;
  await db
    .insertInto('audit_log')
    .values({
      created_at: now,
      user_id: actor?.id ?? null,
      user_name: actor?.name ?? null,
      table_name: table,
      record_id: id,
      action,
      changes: JSON.stringify(Object.fromEntries(fields)),
    })
    .execute();
}
