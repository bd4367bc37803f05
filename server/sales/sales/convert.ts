import type { Body } from '@shared/api/core/endpoint';
import { PRODUCT_ITEM_TYPE, type QuoteItem } from '@shared/api/sales/quotes';
import { FIRST_SALE_STATUS, type sales } from '@shared/api/sales/sales';
import type { Money } from '@shared/domain/pricing';
import { quotedUnitCost } from '@shared/domain/pricing';
import { isHandedOver, type Opportunity } from '@shared/api/sales/opportunities';
import type { AgreedLine } from '@shared/domain/proposal-lines';
import { findRecord, insertRecord, lockRecord, missingReference } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { SignedInScope } from '../../core/scope';
import type { LineColumns } from '../../db/tables/sales';
import { readOpportunity } from '../opportunities/queries';
import { readQuoteItems } from '../opportunities/quotes/queries';
import { lineColumns } from '../lines';
import { assertConfirmed, moneyFigures } from '../../core/confirmed';
import { updateOpportunity } from '../opportunities/changes';
import { readAgreedLines } from '../opportunities/proposal-queries';
import { HANDED_OVER } from './handed-over';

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

async function quotedItems(
  scope: SignedInScope,
  opportunityId: number,
  quote_id: number,
): Promise<QuoteItem[]> {
  if ((await findRecord(scope, 'quotes', quote_id))?.opportunity_id !== opportunityId)
    throw missingReference('quote_id');
  return readQuoteItems(scope, [quote_id]);
}

/** Its cost is unknown. */
export const proposedLine = ({
  kind,
  description,
  currency,
  quantity,
  unit_price,
}: AgreedLine): LineColumns =>
  lineColumns({ name: description, type: kind === 'product' ? 'P' : 'S', currency, quantity, unit_price });

/** Its client, which it gets now if it had none. */
export async function settleClient(
  scope: SignedInScope,
  { id, client_id }: Opportunity,
  chosen: number | null | undefined,
): Promise<number | null> {
  if (client_id || !chosen) return client_id;
  await updateOpportunity(scope, id, { client_id: chosen });
  return chosen;
}

/** Returns the sale's id. The seller is the opportunity's manager, or else the caller. */
export async function insertSale(
  scope: SignedInScope,
  { title, notes, manager }: Opportunity,
  links: { client_id: number; opportunity_id?: number },
  lines: LineColumns[],
): Promise<number> {
  const { id } = await insertRecord(scope, 'sales', {
    ...links,
    title,
    description: notes ?? title,
    status_id: FIRST_SALE_STATUS,
    author_id: manager?.user.id ?? scope.actor.id,
    sold_at: scope.now,
  });
  for (const line of lines) await insertRecord(scope, 'sale_items', { ...line, sale_id: id });
  return id;
}

/** Returns the sale's id. Its items are the chosen quote's, or else the agreed proposal's. */
export async function sellOpportunity(scope: SignedInScope, id: number, choice: Choice): Promise<number> {
  await lockRecord(scope, 'opportunities', id);
  const opportunity = await readOpportunity(scope, id);
  if (isHandedOver(opportunity)) throw conflict(HANDED_OVER);
  if (opportunity.sale_id) throw conflict('Esta oportunidade já virou uma venda.');
  if (!opportunity.status.won) throw conflict('Só uma oportunidade ganha pode virar venda.');
  const client_id = await settleClient(scope, opportunity, choice.client_id);
  if (!client_id) throw conflict('Informe o cliente da oportunidade antes de gerar a venda.');
  const lines = choice.quote_id
    ? (await quotedItems(scope, id, choice.quote_id)).map((item) => soldLine(item, choice))
    : (await readAgreedLines(scope, id)).map(proposedLine);
  const sums = (field: 'amount' | 'amount_cost_price'): Money[] =>
    lines.map((line) => ({ currency: line.currency, amount: line[field] }));
  assertConfirmed(choice.confirmed, [
    ...moneyFigures('cost', 'Custo', sums('amount_cost_price')),
    ...moneyFigures('amount', 'Valor', sums('amount')),
  ]);
  return insertSale(scope, opportunity, { client_id, opportunity_id: id }, lines);
}
