// A sale and its deal, which is an opportunity of Salesforce.
import { sql } from 'kysely';
import { isHandedOver } from '@shared/api/sales/opportunities';
import { TOTALS_DIFFER } from '@shared/api/sales/sales';
import { formatMoney } from '@shared/domain/money';
import { sumByCurrency, type Money } from '@shared/domain/pricing';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import { isAmong } from '../../db/lists';

/** Salesforce's screens show an id without its last three characters, and so people type it. */
export const shortId = (id: string): string => id.slice(0, 15);

/** On `salesWithDeals`. What was typed as the CRM id counts only where the sale's opportunity has none. */
const DEAL_ID = sql<
  string | null
>`substr(coalesce(opportunities.sales_force_id, sales.sales_force_id), 1, 15)`;

const salesWithDeals = (db: Db) =>
  db.selectFrom('sales').leftJoin('opportunities', 'opportunities.id', 'sales.opportunity_id');

/** Where older data gives a deal two sales, the one that follows it, or is linked to it, comes first. */
export const findSalesOfDeals = (
  { db }: Scope,
  crmIds: string[],
): Promise<(Row<'sales'> & { deal: string | null })[]> =>
  salesWithDeals(db)
    .selectAll('sales')
    .select(DEAL_ID.as('deal'))
    .where(DEAL_ID, 'in', crmIds.map(shortId))
    .orderBy('sales.follows_crm', 'desc')
    .orderBy('sales.opportunity_id', (order) => order.asc().nullsLast())
    .execute();

const NOT_WON = {
  open: 'A oportunidade foi reaberta no Salesforce.',
  lost: 'A oportunidade foi perdida no Salesforce.',
  gone: 'A oportunidade não está mais no Salesforce.',
};

const formatSums = (sums: Money[]): string =>
  sumByCurrency(sums)
    .filter(({ amount }) => amount !== 0)
    .map(({ amount, currency }) => formatMoney(amount, currency))
    .join(' + ') || 'zero';

function describeDifference(
  { state, amount, currency }: Row<'salesforce_deals'>,
  sale: { cancelled: boolean; amounts: Money[] },
): string | null {
  if (state !== 'won') return sale.cancelled ? null : NOT_WON[state];
  if (sale.cancelled) return 'A venda está cancelada, mas a oportunidade continua ganha no Salesforce.';
  if (amount === null || currency === null)
    return 'O valor no Salesforce é negativo, grande demais ou de outra moeda.';
  const [here, there] = [formatSums(sale.amounts), formatSums([{ amount, currency }])];
  return here === there ? null : `${TOTALS_DIFFER} ${here} aqui e ${there} no Salesforce.`;
}

/** The differences that nobody has settled, by the sale's id: of these sales, or of all. Worked out on every read, so none goes stale. */
export async function loadDifferences(
  { db }: Scope,
  saleIds?: number[],
): Promise<Map<number, { title: string; difference: string; dealId: string }>> {
  const rows = await salesWithDeals(db)
    .innerJoin('salesforce_deals as deals', (join) => join.on('deals.short_id', '=', DEAL_ID))
    .innerJoin('sale_statuses as statuses', 'statuses.id', 'sales.status_id')
    .leftJoin('sale_items as items', 'items.sale_id', 'sales.id')
    .selectAll('deals')
    .select(['sales.id', 'sales.title', 'sales.accepted_difference', 'statuses.cancelled'])
    .select(['opportunities.contract_id', 'opportunities.project_id', 'opportunities.products_sale_id'])
    .select(['items.currency as item_currency', 'items.amount as item_amount'])
    .$if(saleIds !== undefined, (all) => all.where(isAmong('sales.id', saleIds ?? [])))
    .orderBy('sales.id')
    .execute();
  return new Map(
    [...Map.groupBy(rows, ({ id }) => id)].flatMap(([id, items]) => {
      const [sale] = items;
      if (!sale || isHandedOver(sale)) return [];
      const amounts = items.map((item) => ({
        currency: item.item_currency ?? 'BRL',
        amount: item.item_amount ?? 0,
      }));
      const difference = describeDifference(sale, { cancelled: sale.cancelled === 1, amounts });
      if (!difference || difference === sale.accepted_difference) return [];
      return [[id, { title: sale.title, difference, dealId: sale.short_id }] as const];
    }),
  );
}
