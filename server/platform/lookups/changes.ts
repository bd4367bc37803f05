import * as v from 'valibot';
import { lookupRowForm } from '@shared/api/platform/lookups';
import { fold } from '@shared/domain/search';
import { alreadyTaken, deleteRecord, insertRecord, updateRecord, type NewRecord } from '../../core/records';
import { conflict, invalid, parseOrRefuse, refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { LookupDeclaration, LookupTable } from './declaration';
import { selectRows, type StoredRow } from './queries';

/** Writers of one list take turns, so that each sees the names and positions that the last one left. */
async function lockRows({ db }: Scope, list: LookupDeclaration): Promise<StoredRow[]> {
  await selectRows(db, list).clearOrderBy().orderBy('id').forNoKeyUpdate().execute();
  return selectRows(db, list).execute();
}

/** Runs after the write, which a refusal rolls back. */
async function checked(
  scope: Scope,
  list: LookupDeclaration,
  row: StoredRow,
  rows: StoredRow[],
): Promise<StoredRow> {
  if (rows.some(({ id, name }) => id !== row.id && fold(name) === fold(row.name))) throw alreadyTaken('name');
  const fault = list.check?.(row);
  if (fault) throw invalid(fault.field, fault.message);
  const { single, table } = list;
  if (single && Reflect.get(row, single))
    for (const { id } of rows) if (id !== row.id) await updateRecord(scope, table, id, { [single]: 0 });
  return row;
}

export async function addRow(scope: Scope, list: LookupDeclaration, body: unknown): Promise<StoredRow> {
  if (list.closed) throw conflict('Esta lista é fixa e não aceita novos itens');
  const fields = parseOrRefuse(lookupRowForm(list), body);
  const rows = await lockRows(scope, list);
  const record = { ...fields, position: (rows.at(-1)?.position ?? 0) + 1 } as NewRecord<LookupTable>;
  return checked(scope, list, await insertRecord(scope, list.table, record), rows);
}

export async function changeRow(
  scope: Scope,
  list: LookupDeclaration,
  id: number,
  body: unknown,
): Promise<StoredRow> {
  const fields = parseOrRefuse(v.partial(lookupRowForm(list)), body);
  const rows = await lockRows(scope, list);
  return checked(scope, list, await updateRecord(scope, list.table, id, fields), rows);
}

export async function reorderRows(scope: Scope, list: LookupDeclaration, ids: number[]): Promise<void> {
  const rows = await lockRows(scope, list);
  // Someone added or deleted a row since the caller read the list.
  if (ids.length !== rows.length || rows.some(({ id }) => !ids.includes(id))) throw refusal(409, 'CONFLICT');
  for (const [index, id] of ids.entries()) await updateRecord(scope, list.table, id, { position: index + 1 });
}

export async function removeRow(scope: Scope, list: LookupDeclaration, id: number): Promise<void> {
  if (list.protectedIds?.includes(id))
    throw conflict('O sistema depende deste item, que não pode ser removido');
  await deleteRecord(scope, list.table, id);
}
