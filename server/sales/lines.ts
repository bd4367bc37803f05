// The figures of an item, be it a sale's or an order's.
import type * as v from 'valibot';
import type { Line, lineForm } from '@shared/api/core/commercial';
import { formatScaled, MOST_CENTS, toScaled } from '@shared/domain/money';
import { lineAmount } from '@shared/domain/pricing';
import { invalid } from '../core/refusals';
import type { LineColumns } from '../db/tables/sales';

type SentLine = Partial<
  Omit<v.InferOutput<typeof lineForm>, 'part_number'> & Pick<LineColumns, 'part_number'>
>;

export const hundredths = (value: number | undefined): number | undefined =>
  value === undefined ? undefined : toScaled(value, 2);

/** `quantity` is in hundredths. */
export function checkedAmount(field: string, unitPrice: number, quantity: number): number {
  const amount = lineAmount(unitPrice, quantity / 100);
  if (amount > MOST_CENTS)
    throw invalid(field, `O total do item não pode passar de ${formatScaled(MOST_CENTS, 2)}`);
  return amount;
}

/** A cost taken from a quote is exact for the whole line, so it is worked out anew only when its terms change. */
export function lineColumns(sent: SentLine, stored?: LineColumns): LineColumns {
  const quantity = hundredths(sent.quantity) ?? stored?.quantity ?? 100;
  const unit_price = sent.unit_price ?? stored?.unit_price ?? 0;
  const unit_cost_price =
    (sent.unit_cost_price === undefined ? stored?.unit_cost_price : sent.unit_cost_price) ?? 0;
  const keepsCost = stored?.quantity === quantity && stored.unit_cost_price === unit_cost_price;
  return {
    name: sent.name ?? stored?.name ?? '',
    type: sent.type ?? stored?.type ?? 'P',
    part_number: (sent.part_number === undefined ? stored?.part_number : sent.part_number) ?? null,
    currency: sent.currency ?? stored?.currency ?? 'BRL',
    quantity,
    unit_price,
    amount: checkedAmount('unit_price', unit_price, quantity),
    unit_cost_price,
    amount_cost_price: keepsCost
      ? stored.amount_cost_price
      : checkedAmount('unit_cost_price', unit_cost_price, quantity),
  };
}

export const presentLine = (row: LineColumns & { id: number }): Line => ({
  id: row.id,
  name: row.name,
  type: row.type,
  part_number: row.part_number,
  quantity: row.quantity / 100,
  currency: row.currency,
  unit_price: row.unit_price,
  amount: row.amount,
  unit_cost_price: row.unit_cost_price,
  amount_cost_price: row.amount_cost_price,
  margin_liquid: row.amount - row.amount_cost_price,
});
