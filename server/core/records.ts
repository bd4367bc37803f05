// Every write to a business record goes through here: it stamps the row, audits the change, and turns a
// broken constraint into a message that names the field.
import type { Insertable, Selectable, Updateable } from 'kysely';
import { faultOf, findMissingReference } from '../db/faults';
import { inSavepoint } from '../db/savepoint';
import type { UntypedDb } from '../db/schema-builder';
import type { Tables, TablesWith } from '../db/tables';
import type { RecordColumns } from '../db/tables/columns';
import { audit, differences } from './audit';
import { found, invalid, StillReferenced } from './refusals';
import type { Scope } from './scope';

export type RecordTable = TablesWith<RecordColumns>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type NewRecord<Table extends RecordTable> = Omit<Insertable<Tables[Table]>, keyof RecordColumns>;

declare const held: unique symbol;
/** Proof that this transaction holds a lock. Only a function that takes the lock casts to it. */
export type Locked<T> = T & { readonly [held]: true };
export type LockedRow<Table extends keyof Tables> = Locked<Row<Table>>;

type Values = Record<string, unknown>;

const TAKEN: Record<string, string> = {
  email: 'Este e-mail já está em uso',
  username: 'Este username já está em uso',
  code: 'Este código já está em uso',
  name: 'Este nome já está em uso',
};

const untyped = (scope: Pick<Scope, 'db'>): UntypedDb => scope.db as unknown as UntypedDb;

const sentFields = (values: object): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

export const alreadyTaken = (field: string): Error =>
  invalid(field, TAKEN[field] ?? 'Já existe um registro com este valor', 'unique');

export const missingReference = (field: string): Error =>
  invalid(field, 'O registro escolhido não existe mais. Escolha outro.', 'exists');

async function explained<T>(scope: Scope, table: string, values: Values, write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    const fault = faultOf(error);
    if (fault?.kind === 'unique') throw alreadyTaken(fault.column ?? '');
    if (fault?.kind !== 'reference') throw error;
    throw missingReference(fault.column ?? (await findMissingReference(scope.db, table, values)) ?? '');
  }
}

export async function findRecord<Table extends RecordTable>(
  scope: Pick<Scope, 'db'>,
  table: Table,
  id: number,
): Promise<Row<Table> | undefined> {
  const row = await untyped(scope)
    .selectFrom<string>(table)
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  return row as Row<Table> | undefined;
}

/** Holds the row against other writers until the transaction ends; 404 when there is none. */
export async function lockRecord<Table extends RecordTable>(
  scope: Scope,
  table: Table,
  id: number,
): Promise<LockedRow<Table>> {
  const query = untyped(scope).selectFrom<string>(table).selectAll().where('id', '=', id).forNoKeyUpdate();
  return found(await query.executeTakeFirst()) as LockedRow<Table>;
}

export async function insertRecord<Table extends RecordTable>(
  scope: Scope,
  table: Table,
  record: NewRecord<Table>,
): Promise<LockedRow<Table>> {
  const values = { ...sentFields(record), created_at: scope.now, updated_at: scope.now };
  const insert = untyped(scope).insertInto<string>(table).values(values).returningAll();
  const row = await explained(scope, table, values, insert.executeTakeFirstOrThrow());
  await audit(scope, { table, id: row.id as number, action: 'create', changes: differences({}, row) });
  // No other transaction sees a new row.
  return row as LockedRow<Table>;
}

/** Changes only the fields that are not undefined, and nothing at all when they already have those values. */
export async function updateRecord<Table extends RecordTable>(
  scope: Scope,
  table: Table,
  id: number,
  fields: Omit<Updateable<Tables[Table]>, keyof RecordColumns>,
): Promise<LockedRow<Table>> {
  const before = await lockRecord(scope, table, id);
  const changes = differences(before, fields);
  if (Object.keys(changes).length === 0) return before;
  const changed = Object.entries(changes).map(([field, [, value]]) => [field, value] as const);
  const values: Values = { ...Object.fromEntries(changed), updated_at: scope.now };
  await explained(
    scope,
    table,
    values,
    untyped(scope).updateTable<string>(table).set(values).where('id', '=', id).execute(),
  );
  await audit(scope, { table, id, action: 'update', changes });
  return { ...before, ...values };
}

export async function deleteRecord<Table extends RecordTable>(
  scope: Scope,
  table: Table,
  id: number,
): Promise<Row<Table>> {
  const removal = untyped(scope).deleteFrom<string>(table).where('id', '=', id).returningAll();
  const row: Values = found(
    await inSavepoint(scope.db, () => removal.executeTakeFirst()).catch(async (error: unknown) => {
      if (faultOf(error)?.kind !== 'reference') throw error;
      throw new StillReferenced(await scope.services.describeReferrers(scope.db, table, id));
    }),
  );
  const emptied = Object.fromEntries(Object.keys(row).map((field) => [field, null]));
  await audit(scope, { table, id, action: 'delete', changes: differences(row, emptied) });
  return row as Row<Table>;
}

/** A many-to-many table, seen from the record that owns the list. */
export interface Link<Table extends keyof Tables = keyof Tables> {
  table: Table;
  owner: { table: RecordTable; column: keyof Tables[Table] & string };
  column: keyof Tables[Table] & string;
  /** The list's name in requests and in the audit log. */
  field: string;
}

export async function linkedIds<Table extends keyof Tables>(
  scope: Pick<Scope, 'db'>,
  link: Link<Table>,
  ownerId: number,
): Promise<number[]> {
  const rows = await untyped(scope)
    .selectFrom<string>(link.table)
    .selectAll()
    .where(link.owner.column as string, '=', ownerId)
    .execute();
  return rows.map((row) => row[link.column] as number).toSorted((a, b) => a - b);
}

/** Makes `ids` the owner's whole list; undefined leaves it as it is. */
export async function replaceLinks<Table extends keyof Tables>(
  scope: Scope,
  link: Link<Table>,
  ownerId: number,
  ids: readonly number[] | undefined,
): Promise<void> {
  if (!ids) return;
  const before = await linkedIds(scope, link, ownerId);
  await untyped(scope)
    .deleteFrom<string>(link.table)
    .where(link.owner.column as string, '=', ownerId)
    .execute();
  const after = [...new Set(ids)].toSorted((a, b) => a - b);
  for (const id of after) {
    const insert = untyped(scope)
      .insertInto<string>(link.table)
      .values({ [link.owner.column]: ownerId, [link.column]: id });
    await insert.execute().catch((error: unknown) => {
      throw faultOf(error)?.kind === 'reference' ? missingReference(link.field) : error;
    });
  }
  const changes = differences({ [link.field]: before }, { [link.field]: after });
  await audit(scope, { table: link.owner.table, id: ownerId, action: 'update', changes });
}
