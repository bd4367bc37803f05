import type { Customer } from '@shared/api/core/commercial';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadAddresses } from '../../platform/addresses/queries';

/** Loads the clients of many commercial records at once. */
export async function loadCustomers(
  scope: Scope,
  records: { client_id: number | null }[],
): Promise<Map<number | null, Customer>> {
  const ids = records.map(({ client_id }) => client_id);
  const rows = await scope.db
    .selectFrom('clients')
    .select(['id', 'name', 'cnpj', 'sales_force_id', 'main_address_id'])
    .where(isAmong('id', ids))
    .execute();
  const addressOf = await loadAddresses(scope, rows);
  return new Map(
    rows.map(({ main_address_id, ...client }) => [
      client.id,
      { ...client, address: addressOf({ main_address_id }) },
    ]),
  );
}
