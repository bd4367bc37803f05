import type { SelectQueryBuilder } from 'kysely';
import type { LookupList, LookupRow } from '@shared/api/platform/lookups';
import type { Row } from '../../core/records';
import type { Db } from '../../db/database';
import type { Tables } from '../../db/tables';
import type { LookupDeclaration, LookupTable } from './declaration';

export type StoredRow = Row<LookupTable>;

export const selectRows = (
  db: Db,
  { table }: LookupDeclaration,
): SelectQueryBuilder<Tables, never, StoredRow> =>
  db.selectFrom(table).selectAll().orderBy('position').orderBy('id') as never;

export const extrasOf = ({ columns = [] }: LookupDeclaration, row: StoredRow): LookupRow['extras'] =>
  Object.fromEntries(columns.map(({ name }) => [name, Reflect.get(row, name) as string | number | null]));

export const presentRow = (list: LookupDeclaration, row: StoredRow): LookupRow => ({
  id: row.id,
  name: row.name,
  color: row.color,
  protected: list.protectedIds?.includes(row.id) ?? false,
  extras: extrasOf(list, row),
});

export async function describeList(db: Db, list: LookupDeclaration): Promise<LookupList> {
  const { table, title, area, colored = false, closed = false, columns = [] } = list;
  const rows = (await selectRows(db, list).execute()).map((row) => presentRow(list, row));
  return { key: table, title, area, colored, closed, columns, rows };
}
