// Contracts by the name that a client's documents give them.
import type { DayRange } from '@shared/domain/calendar';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';
import { withTerms, type StoredTerms } from '../ledger/terms';

export type NamedContract = Row<'contracts'> & StoredTerms & { name: string; client_name: string };

/** Those in force on some of the days. With no client, every client's. */
export async function loadContracts(
  scope: Scope,
  clientId: number | undefined,
  { from, to }: DayRange,
): Promise<NamedContract[]> {
  const rows = await scope.db
    .selectFrom('contracts')
    .innerJoin('clients', 'clients.id', 'contracts.client_id')
    .innerJoin('contract_types as types', 'types.id', 'contracts.type_id')
    .leftJoin('products', 'products.id', 'contracts.product_id')
    .selectAll('contracts')
    .select(['clients.name as client_name', 'types.name as type_name', 'products.name as product_name'])
    .where(allOf(equalities({ 'contracts.client_id': clientId })))
    .where('contracts.start_date', '<=', to)
    .where('contracts.finish_date', '>=', from)
    .orderBy('contracts.start_date')
    .orderBy('contracts.id')
    .execute();
  const named = rows.map((row) => ({
    ...row,
    name: [`#${row.id} ${row.type_name}`, row.product_name].filter(Boolean).join(' · '),
  }));
  return withTerms(scope, named);
}
