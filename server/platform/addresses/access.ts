import { sql, type Expression, type SqlBool } from 'kysely';
import { deleteRecord } from '../../core/records';
import { forbidden } from '../../core/refusals';
import { can, type Scope } from '../../core/scope';
import { allOf } from '../../db/lists';

/** The tables with a `main_address_id`, each guarded by the permissions of the same name. */
const OWNERS = ['clients', 'providers', 'companies'] as const;

const unusedBy = (tables: readonly string[]): Expression<SqlBool> =>
  allOf(
    tables.map(
      (table) => sql`not exists (select 1 from ${sql.table(table)} where main_address_id = addresses.id)`,
    ),
  );

/** The addresses that belong to no record which the actor is barred from. */
export const reachableAddresses = (scope: Scope, action: 'show' | 'update'): Expression<SqlBool> =>
  unusedBy(OWNERS.filter((owner) => !can(scope, [`${owner}.${action}`, `${owner}.update`])));

async function meets(
  { db }: Scope,
  id: number,
  condition: Expression<SqlBool>,
): Promise<boolean | undefined> {
  const row = await db
    .selectFrom('addresses')
    .select(sql<SqlBool>`${condition}`.as('meets'))
    .where('id', '=', id)
    .executeTakeFirst();
  return row && Boolean(row.meets);
}

/** Also call it before a record takes an address, or that record would show someone else's. */
export async function assertAddressAccess(
  scope: Scope,
  id: number | null | undefined,
  action: 'show' | 'update',
): Promise<void> {
  if (id && (await meets(scope, id, reachableAddresses(scope, action))) === false) throw forbidden();
}

/** Deletes the address of a deleted record, unless another uses it too. */
export async function releaseAddress(scope: Scope, id: number | null): Promise<void> {
  if (id && (await meets(scope, id, unusedBy(OWNERS)))) await deleteRecord(scope, 'addresses', id);
}
