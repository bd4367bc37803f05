import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { PaymentMethod, paymentMethods } from '@shared/api/catalog/payment-methods';
import { presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';

const presentMethod = (row: Row<'payment_methods'>, zone: string): PaymentMethod => ({
  id: row.id,
  name: row.name,
  active: row.active,
  ...presentStamps(row, zone),
});

export async function readPaymentMethod(scope: Scope, id: number): Promise<PaymentMethod> {
  return presentMethod(found(await findRecord(scope, 'payment_methods', id)), scope.zone);
}

export function listPaymentMethods(
  { db, zone }: Scope,
  query: Query<typeof paymentMethods.list>,
): Promise<Page<PaymentMethod>> {
  const rows = refine(db.selectFrom('payment_methods').selectAll(), query, {
    search: ['name'],
    filters: { active: query.active },
    sorts: { name: { text: 'name' }, active: 'active', id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentMethod(row, zone)));
}
