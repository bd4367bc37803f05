// The fields and replies that opportunities, sales and orders share.
import * as v from 'valibot';
import { CURRENCIES } from '../../domain/money';
import { address } from '../platform/addresses';
import { cents, decimal, form, optional, text, type Field } from './fields';
import { nullableText, reference } from './replies';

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
  unit_cost_price: v.number(),
  amount_cost_price: v.number(),
  margin_liquid: v.number(),
});
export type Line = v.InferOutput<typeof line>;

/** The server works out the amounts and the margin. */
export const lineForm = form({
  name: text('Descrição é requerido', 2000),
  type: lineType,
  part_number: text('Part Number é requerido'),
  quantity,
  currency: v.optional(currency),
  unit_price: cents('Preço de Venda é requerido'),
  unit_cost_price: optional(cents()),
});
