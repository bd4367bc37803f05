import type { Body } from '@shared/api/core/endpoint';
import { PRODUCT_ITEM_TYPE, type QuoteItem } from '@shared/api/sales/quotes';
import { FIRST_SALE_STATUS, type sales } from '@shared/api/sales/sales';
import type { Money } from '@shared/domain/pricing';
import { quotedUnitCost } from '@shared/domain/pricing';
import { findRecord, insertRecord, lockRecord, missingReference, updateRecord } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import type { LineColumns } from '../../db/tables/sales';
import { readOpportunity } from '../opportunities/queries';
import { readQuoteItems } from '../opportunities/quotes/queries';
import { lineColumns } from '../lines';
import { assertConfirmed, moneyFigures } from '../../core/confirmed';

type Choice = Body<typeof sales.fromOpportunity>;

/** The product's name and what was typed of it, with neither said twice. */
function nameOf({ name, description }: QuoteItem): string {
  return !name || description.includes(name) ? description : `${name} — ${description}`;
}

/** The provider's price, IPI included, is the cost. */
function soldLine(item: QuoteItem, { prices }: Choice): LineColumns & { provider_id: number } {
  const name = nameOf(item);
  const unit_price = prices.find(({ item_id }) => item_id === item.id)?.unit_price;
  if (unit_price === undefined) throw invalid('prices', `Informe o preço de venda de "${name}"`, 'required');
  const line = lineColumns({
    name,
    type: item.type_id === PRODUCT_ITEM_TYPE ? 'P' : 'S',
    part_number: item.part_number,
    currency: item.item_currency,
    quantity: item.quantity,
    unit_price,
    unit_cost_price: quotedUnitCost(item),
  });
  return { ...line, provider_id: item.provider_id };
}

async function chosenItems(
  scope: SignedInScope,
  opportunityId: number,
  { quote_id }: Choice,
): Promise<QuoteItem[]> {
  if (!quote_id) return [];
  if ((await findRecord(scope, 'quotes', quote_id))?.opportunity_id !== opportunityId)
    throw missingReference('quote_id');
  return readQuoteItems(scope, [quote_id]);
}

/** Returns the sale's id. The seller is the opportunity's manager, or else the caller. */
export async function sellOpportunity(
  scope: SignedInScope,
  opportunityId: number,
  choice: Choice,
): Promise<number> {
  await lockRecord(scope, 'opportunities', opportunityId);
  const { id, title, notes, status, manager, sale_id, ...opportunity } = await readOpportunity(
    scope,
    opportunityId,
  );
  if (sale_id) throw conflict('Esta oportunidade já virou uma venda.');
  if (!status.won) throw conflict('Só uma oportunidade ganha pode virar venda.');
  const client_id = opportunity.client_id ?? choice.client_id;
  if (!client_id) throw conflict('Informe o cliente da oportunidade antes de gerar a venda.');
  if (opportunity.client_id === null) await updateRecord(scope, 'opportunities', id, { client_id });
  const sale = await insertRecord(scope, 'sales', {
    opportunity_id: id,
    title,
    description: notes ?? title,
    client_id,
    status_id: FIRST_SALE_STATUS,
    author_id: manager?.user.id ?? scope.actor.id,
    sold_at: scope.now,
  });
  const lines = (await chosenItems(scope, id, choice)).map((item) => soldLine(item, choice));
  const sums = (field: 'amount' | 'amount_cost_price'): Money[] =>
    lines.map((line) => ({ currency: line.currency, amount: line[field] }));
  assertConfirmed(choice.confirmed, [
    ...moneyFigures('cost', 'Custo', sums('amount_cost_price')),
    ...moneyFigures('amount', 'Valor', sums('amount')),
  ]);
  for (const line of lines) await insertRecord(scope, 'sale_items', { ...line, sale_id: sale.id });
  return sale.id;
}
