// The figures of an item, be it a sale's or an order's.
import type * as v from 'valibot';
import { LINE_TYPES, type Line, type lineEditForm } from '@shared/api/core/commercial';
import { formatMoney, formatQuantity, formatScaled, MOST_CENTS, toScaled } from '@shared/domain/money';
import { priceAsTyped, totalAt, type UnitPrice } from '@shared/domain/unit-price';
import { invalid } from '../core/refusals';
import type { LineColumns } from '../db/tables/sales';

/** A price is cents as typed, or an exact one from a quote or the CRM. */
type SentLine = Partial<
  Omit<v.InferOutput<typeof lineEditForm>, 'unit_price' | 'unit_cost_price'> & {
    unit_price: number | UnitPrice;
    unit_cost_price: number | UnitPrice | null;
  }
>;

const FREE: UnitPrice = { cents: 0, fraction: 0 };

export const hundredths = (value: number | undefined): number | undefined =>
  value === undefined ? undefined : toScaled(value, 2);

/** `quantity` is in hundredths. */
export function checkedAmount(field: string, price: UnitPrice, quantity: number): number {
  const amount = totalAt(price, quantity / 100);
  if (amount > MOST_CENTS)
    throw invalid(field, `O total do item não pode passar de ${formatScaled(MOST_CENTS, 2)}`);
  return amount;
}

function priceAfter(sent: SentLine['unit_cost_price'], stored: UnitPrice | null): UnitPrice | null {
  if (sent === undefined) return stored;
  return typeof sent === 'number' ? priceAsTyped(sent, stored) : sent;
}

/** Totals come from the exact unit prices, so an edit that leaves a price and the quantity alone leaves its total. */
export function lineColumns(sent: SentLine, stored?: LineColumns): LineColumns {
  const quantity = hundredths(sent.quantity) ?? stored?.quantity ?? 100;
  const storedPrice = stored ? { cents: stored.unit_price, fraction: stored.price_fraction } : null;
  const storedCost = stored?.cost_known
    ? { cents: stored.unit_cost_price, fraction: stored.cost_fraction }
    : null;
  const price = priceAfter(sent.unit_price, storedPrice) ?? FREE;
  const cost = priceAfter(sent.unit_cost_price, storedCost);
  return {
    name: sent.name ?? stored?.name ?? '',
    type: sent.type ?? stored?.type ?? 'P',
    part_number: (sent.part_number === undefined ? stored?.part_number : sent.part_number) ?? null,
    currency: sent.currency ?? stored?.currency ?? 'BRL',
    quantity,
    unit_price: price.cents,
    price_fraction: price.fraction,
    amount: checkedAmount('unit_price', price, quantity),
    cost_known: cost ? 1 : 0,
    unit_cost_price: cost?.cents ?? 0,
    cost_fraction: cost?.fraction ?? 0,
    amount_cost_price: checkedAmount('unit_cost_price', cost ?? FREE, quantity),
  };
}

export const copyOf = (line: LineColumns): LineColumns => lineColumns({}, line);

export const presentLine = (row: LineColumns & { id: number }): Line => ({
  id: row.id,
  name: row.name,
  type: row.type,
  part_number: row.part_number,
  quantity: row.quantity / 100,
  currency: row.currency,
  unit_price: row.unit_price,
  price_fraction: row.price_fraction,
  amount: row.amount,
  unit_cost_price: row.cost_known ? row.unit_cost_price : null,
  cost_fraction: row.cost_fraction,
  amount_cost_price: row.cost_known ? row.amount_cost_price : null,
  margin_liquid: row.cost_known ? row.amount - row.amount_cost_price : null,
});

const COMPARED: Record<string, (line: LineColumns) => string> = {
  Descrição: ({ name }) => `"${name}"`,
  Tipo: ({ type }) => LINE_TYPES[type],
  'Part Number': ({ part_number }) => part_number ?? 'nenhum',
  Quantidade: ({ quantity }) => formatQuantity(quantity / 100),
  Custo: (line) => (line.cost_known ? formatMoney(line.amount_cost_price, line.currency) : 'não informado'),
  Valor: ({ amount, currency }) => formatMoney(amount, currency),
};

/** How a sale's item and its copy in an order differ, a field to a line. Null when they agree. */
export function describeDrift(sold: LineColumns, ordered: LineColumns): string | null {
  const differing = Object.entries(COMPARED).filter(([, show]) => show(sold) !== show(ordered));
  const lines = differing.map(
    ([label, show]) => `${label}: ${show(sold)} na venda, ${show(ordered)} no pedido`,
  );
  return lines.join('\n') || null;
}
