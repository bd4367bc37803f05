import { sql, type RawBuilder } from 'kysely';
import { formatScaled } from '@shared/domain/money';
import type { Db, Dialect } from '../../db/database';
import { readForeignKeys } from '../../db/references';
import { SUBJECTS } from './subjects';

/** Counts, by kind, the records that keep one from being deleted: `Projeto (2), Ticket (14)`. */
export async function describeReferrers(
  db: Db,
  dialect: Dialect,
  table: string,
  id: number,
): Promise<string> {
  const keys = await readForeignKeys(db, dialect);
  const selects = new Map<string, RawBuilder<unknown>[]>();
  for (const { source, column, target, onDelete } of keys) {
    if (target !== table || onDelete !== 'refuse') continue;
    // A table that users never see, such as a project's teams, counts as the record that owns its rows.
    const owner = SUBJECTS.has(source)
      ? undefined
      : keys.find((key) => key.source === source && key.onDelete === 'cascade');
    const name = SUBJECTS.get(owner?.target ?? source)?.name;
    if (!name) continue;
    const select = sql`select distinct ${sql.ref(owner?.column ?? 'id')} from ${sql.table(source)} where ${sql.ref(column)} = ${id}`;
    selects.set(name, [...(selects.get(name) ?? []), select]);
  }
  const counts = [];
  for (const [name, ofKind] of selects) {
    const counting = sql<{
      total: number;
    }>`select count(*) as total from (${sql.join(ofKind, sql` union `)}) as ids`;
    const total = (await counting.execute(db)).rows[0]?.total;
    if (total) counts.push(`${name} (${formatScaled(total, 0)})`);
  }
  return counts.toSorted().join(', ');
}
