// A deal is billed as a sale, or through the contract and project that it was handed over as. Never both.
import { sql, type SqlBool } from 'kysely';
import { isHandedOver } from '@shared/api/sales/opportunities';
import { findRecord, type Row } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { shortId } from './deals';

export const HANDED_OVER =
  'Este negócio virou contrato ou projeto, e é faturado por mês. Não pode ser também uma venda.';

/** Refuses a sale of such a deal, unless it is cancelled. */
export async function assertNotHandedOver(scope: Scope, sale: Row<'sales'>): Promise<void> {
  if (!sale.opportunity_id && !sale.sales_force_id) return;
  if ((await findRecord(scope, 'sale_statuses', sale.status_id))?.cancelled) return;
  const deals = await scope.db
    .selectFrom('opportunities')
    .select(['contract_id', 'project_id', 'products_sale_id'])
    .where(
      sql<SqlBool>`(id = ${sale.opportunity_id ?? 0} or substr(sales_force_id, 1, 15) = ${shortId(sale.sales_force_id ?? '')})`,
    )
    .execute();
  if (deals.some(isHandedOver)) throw conflict(HANDED_OVER);
}
