// Ends the difference between a sale and its deal.
import { sql } from 'kysely';
import type { Body } from '@shared/api/core/endpoint';
import { FIGURES_CHANGED } from '@shared/api/core/saving';
import type { sales } from '@shared/api/sales/sales';
import { lockRecord, updateRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { loadDifferences } from '../sales/deals';
import { replaceItems } from './sale-items';
import type { Won } from './sales';

const NOT_SETTLED_BY_ITEMS =
  'Os itens lidos do Salesforce não acabam com a diferença, e nada foi gravado. Sincronize as vendas e confira de novo.';

export async function settleDifference(
  scope: Scope,
  id: number,
  choice: Body<typeof sales.settle>,
): Promise<void> {
  await lockRecord(scope, 'sales', id);
  const open = (await loadDifferences(scope, [id])).get(id);
  if (!open) return;
  const { difference, dealId } = open;
  if (difference !== choice.difference)
    throw conflict(
      `A diferença mudou, e nada foi gravado. Confira e confirme de novo.\n${difference}`,
      FIGURES_CHANGED,
    );
  if (choice.keep === 'sale') {
    await updateRecord(scope, 'sales', id, { accepted_difference: difference });
    return;
  }
  const snapshot = await scope.db
    .selectFrom('salesforce_snapshots')
    .selectAll()
    .where('kind', '=', 'sales')
    .where(sql`substr(sales_force_id, 1, 15)`, '=', dealId)
    .executeTakeFirst();
  if (!snapshot) throw conflict(NOT_SETTLED_BY_ITEMS);
  await replaceItems(scope, id, (JSON.parse(snapshot.fields) as Won).items);
  const { sales_force_id } = snapshot;
  await updateRecord(scope, 'sales', id, { sales_force_id, follows_crm: 1, accepted_difference: null });
  if ((await loadDifferences(scope, [id])).has(id)) throw conflict(NOT_SETTLED_BY_ITEMS);
}
