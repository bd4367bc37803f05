import type { Quote, QuoteItem } from '@shared/api/sales/quotes';
import { lineAmount, quotedFigures, sumByCurrency } from '@shared/domain/pricing';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../../core/present';
import type { Scope } from '../../../core/scope';
import { isAmong } from '../../../db/lists';

export async function readQuoteItems({ db }: Scope, quoteIds: number[]): Promise<QuoteItem[]> {
  const rows = await db
    .selectFrom('quote_items as items')
    .innerJoin('providers', 'providers.id', 'items.provider_id')
    .innerJoin('quote_item_types as types', 'types.id', 'items.type_id')
    .selectAll('items')
    .select(['providers.name as provider_name', 'types.name as type_name'])
    .where(isAmong('quote_id', quoteIds))
    .orderBy('items.id')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    quote_id: row.quote_id,
    provider_id: row.provider_id,
    provider: { id: row.provider_id, name: row.provider_name },
    product_id: row.product_id,
    type_id: row.type_id,
    type: { id: row.type_id, name: row.type_name },
    name: row.name,
    description: row.description,
    part_number: row.part_number,
    ncm: row.ncm,
    item_currency: row.item_currency,
    item_amount: row.item_amount,
    quantity: row.quantity / 100,
    amount: lineAmount(row.item_amount, row.quantity / 100),
    tax_iss: row.tax_iss / 100,
    tax_icms: row.tax_icms / 100,
    tax_ipi: row.tax_ipi / 100,
    tax_cofins: row.tax_cofins / 100,
  }));
}

export async function readQuotes(scope: Scope, opportunityId: number): Promise<Quote[]> {
  const rows = await scope.db
    .selectFrom('quotes')
    .leftJoin('providers', 'providers.id', 'quotes.provider_id')
    .selectAll('quotes')
    .select('providers.name as provider_name')
    .where('opportunity_id', '=', opportunityId)
    .orderBy('quotes.id')
    .execute();
  const itemsOf = Map.groupBy(await readQuoteItems(scope, idsOf(rows)), (item) => item.quote_id);
  return rows.map((row) => ({
    id: row.id,
    opportunity_id: row.opportunity_id,
    code: row.code,
    provider_id: row.provider_id,
    provider: presentReference(row.provider_id, row.provider_name),
    totals: sumByCurrency(
      (itemsOf.get(row.id) ?? []).map((item) => ({
        currency: item.item_currency,
        amount: quotedFigures(item).total,
      })),
    ),
    created_at: toWallTime(row.created_at, scope.zone),
  }));
}
