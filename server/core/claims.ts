// How background work is shared between server processes. The work is a row, and whoever changes it first has it.
import type { Updateable } from 'kysely';
import type { UntypedDb } from '../db/schema-builder';
import type { Tables } from '../db/tables';
import type { Row } from './records';
import type { Scope } from './scope';

/** For each column: its value, a list of the values allowed, or a limit that it must be below. */
type Expected<Columns> = { [Name in keyof Columns]?: Columns[Name] | Columns[Name][] | { below: number } };

/**
 * Changes the row only if it is still as expected, and returns it; undefined if another process got there first.
 * Taking work, renewing it, ending it and giving it up for dead are all claims.
 */
export async function claim<Table extends keyof Tables>(
  { db }: Pick<Scope, 'db'>,
  table: Table,
  expected: Expected<Row<Table>>,
  changes: Updateable<Tables[Table]>,
): Promise<Row<Table> | undefined> {
  let update = (db as unknown as UntypedDb).updateTable<string>(table).set(changes as object);
  for (const [column, value] of Object.entries<unknown>(expected)) {
    update =
      value instanceof Object && 'below' in value
        ? update.where(column, '<', value.below)
        : update.where(column, 'in', [value].flat());
  }
  return (await update.returningAll().executeTakeFirst()) as Row<Table> | undefined;
}
