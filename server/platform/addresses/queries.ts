import { address, type addresses, type Address } from '@shared/api/platform/addresses';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present } from '../../core/present';
import type { Row } from '../../core/records';
import type { Scope, SignedInScope } from '../../core/scope';
import { isAmong, paginate, refine } from '../../db/lists';
import { reachableAddresses } from './access';

interface AddressHolder {
  main_address_id: number | null;
}

export const presentAddress = (row: Row<'addresses'>): Address => present(address, row, {});

/** Loads the addresses of many records at once, and returns the look-up. */
export async function loadAddresses(
  { db }: Scope,
  holders: AddressHolder[],
): Promise<(holder: AddressHolder) => Address | null> {
  const ids = holders.map((holder) => holder.main_address_id);
  const rows = await db.selectFrom('addresses').selectAll().where(isAmong('id', ids)).execute();
  const byId = new Map<number | null, Address>(rows.map((row) => [row.id, presentAddress(row)]));
  return (holder) => byId.get(holder.main_address_id) ?? null;
}

export function listAddresses(
  scope: SignedInScope,
  query: Query<typeof addresses.list>,
): Promise<Page<Address>> {
  const reachable = scope.db.selectFrom('addresses').selectAll().where(reachableAddresses(scope, 'show'));
  const rows = refine(reachable, query, {
    search: ['street', 'neighborhood', 'city', 'zip_code'],
    sorts: { city: { text: 'city' }, street: { text: 'street' }, id: 'id' },
    defaultSort: { key: 'id', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map(presentAddress));
}
