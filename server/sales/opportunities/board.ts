import { sql, type Expression, type SqlBool } from 'kysely';
import type { BoardColumn } from '@shared/api/sales/opportunities';
import { sumByCurrency } from '@shared/domain/pricing';
import type { Scope } from '../../core/scope';
import { COUNTS_AS_VALUE } from './proposal-queries';

/** `which` is a condition on `opportunities`. Every status has its column, even an empty one. */
export async function readBoard({ db }: Scope, which: Expression<SqlBool>): Promise<BoardColumn[]> {
  const statuses = await db
    .selectFrom('opportunity_statuses')
    .selectAll()
    .orderBy('position')
    .orderBy('id')
    .execute();
  const chosen = db
    .selectFrom('opportunities')
    .select('current_status_id')
    .where(which)
    .groupBy('current_status_id');
  const counts = await chosen.select(sql<number>`count(*)`.as('count')).execute();
  const sums = await chosen
    .innerJoin('proposals', 'proposals.opportunity_id', 'opportunities.id')
    .select(['currency', sql<number>`sum(amount)`.as('amount')])
    .where(COUNTS_AS_VALUE)
    .groupBy('currency')
    .execute();
  return statuses.map(({ id, name, color }) => {
    const amounts = sumByCurrency(sums.filter((sum) => sum.current_status_id === id));
    return {
      status: name,
      statusId: id,
      color,
      count: counts.find((row) => row.current_status_id === id)?.count ?? 0,
      amountPreferential: amounts.find(({ currency }) => currency === 'BRL')?.amount ?? 0,
      amounts,
    };
  });
}
