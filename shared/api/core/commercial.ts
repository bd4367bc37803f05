// The fields and replies that opportunities, sales and orders share.
import * as v from 'valibot';
import { CURRENCIES } from '../../domain/money';
import type { Money } from '../../domain/pricing';
import type { UnitPrice } from '../../domain/unit-price';
import { address } from '../platform/addresses';
import { added } from './additions';
import { cents, decimal, form, optional, optionalText, text, type Field } from './fields';
import { nullableNumber, nullableText, reference } from './replies';

export const currency = v.picklist(CURRENCIES, 'Moeda inválida: use BRL, USD ou EUR');

export const money = v.object({ currency, amount: v.number() });

export const quantity: Field<number | string, number> = v.pipe(
  decimal('Quantidade é requerido', 1_000_000),
  v.gtValue(0, 'A quantidade deve ser maior que zero'),
);

/** A client, with what a commercial document shows of it. */
export const customer = v.object({
  ...reference.entries,
  cnpj: nullableText,
  address: v.nullable(address),
  sales_force_id: nullableText,
});
export type Customer = v.InferOutput<typeof customer>;

export const LINE_TYPES = { P: 'Produto', S: 'Serviço' } as const;
const lineType = v.picklist(['P', 'S'], 'Tipo é requerido');

/** An item of a sale or of an order, in cents. */
export const line = v.object({
  id: v.number(),
  name: v.string(),
  type: lineType,
  part_number: nullableText,
  quantity: v.number(),
  currency,
  unit_price: v.number(),
  amount: v.number(),
  /** The costs and the margin are null while the cost is unknown. */
  unit_cost_price: nullableNumber,
  amount_cost_price: nullableNumber,
  margin_liquid: nullableNumber,
  /** Billionths of a cent to add to `unit_price` and `unit_cost_price`, which are rounded. */
  price_fraction: added('exact-lines', v.number()),
  cost_fraction: added('exact-lines', v.number()),
});
export type Line = v.InferOutput<typeof line>;

export const unitPriceOf = (item: Line): UnitPrice => ({
  cents: item.unit_price,
  fraction: item.price_fraction ?? 0,
});

export const unitCostOf = ({ unit_cost_price: cost, cost_fraction = 0 }: Line): UnitPrice | null =>
  cost === null ? null : { cents: cost, fraction: cost_fraction };

export const knownCosts = (items: Line[]): Money[] =>
  items.flatMap(({ amount_cost_price: amount, ...item }) =>
    amount === null ? [] : { currency: item.currency, amount },
  );

/** The server works out the amounts and the margin. */
export const lineForm = form({
  name: text('Descrição é requerido', 2300),
  type: lineType,
  part_number: text('Part Number é requerido'),
  quantity,
  currency: v.optional(currency),
  unit_price: cents('Preço de Venda é requerido'),
  unit_cost_price: optional(cents()),
});

/** An item that came from a quote or from the CRM may have no part number. */
export const lineEditForm = form({ ...lineForm.entries, part_number: optionalText() });
