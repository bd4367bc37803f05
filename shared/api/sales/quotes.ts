import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { currency, money, quantity } from '../core/commercial';
import { parts } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { cents, decimal, form, id, optionalId, optionalText, text } from '../core/fields';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { lookup, nullableNumber, nullableText, reference } from '../core/replies';
import { optionalNcm } from '../catalog/products';

export const PRODUCT_ITEM_TYPE = 1;

const quote = v.object({
  id: v.number(),
  opportunity_id: v.number(),
  code: v.string(),
  provider_id: nullableNumber,
  provider: v.nullable(reference),
  /** Of its items, IPI included. */
  totals: added(BASELINE, v.array(money)),
  created_at: v.string(),
});
export type Quote = v.InferOutput<typeof quote>;

export const quoteForm = form({ code: text('Código é requerido'), provider_id: optionalId() });

const calls = parts({
  path: 'opportunity/:opportunityId/quotes',
  noun: "opportunity's quotes",
  of: 'opportunities',
  record: quote,
  form: quoteForm,
});

export const quotes = { list: calls.list, create: calls.create, remove: calls.remove };

/** `item_amount` is the unit price and `amount` the line's, in cents and before IPI. Taxes are percentages. */
const quoteItem = v.object({
  id: v.number(),
  quote_id: v.number(),
  provider_id: v.number(),
  provider: reference,
  product_id: nullableNumber,
  type_id: v.number(),
  type: reference,
  name: nullableText,
  description: v.string(),
  part_number: nullableText,
  ncm: nullableText,
  item_currency: currency,
  item_amount: v.number(),
  quantity: v.number(),
  amount: v.number(),
  tax_iss: v.number(),
  tax_icms: v.number(),
  tax_ipi: v.number(),
  tax_cofins: v.number(),
});
export type QuoteItem = v.InferOutput<typeof quoteItem>;

export const quoteItemForm = form({
  provider_id: id('Fornecedor é requerido'),
  product_id: optionalId(),
  type_id: id('Tipo é requerido'),
  name: optionalText(),
  description: text('Descrição é requerido', 2000),
  part_number: optionalText(),
  ncm: optionalNcm,
  item_currency: v.optional(currency),
  item_amount: cents('Valor Unitário é requerido'),
  quantity,
  tax_iss: decimal('ISS é requerido', 100),
  tax_icms: decimal('ICMS é requerido', 100),
  // The law sets some IPI rates above 100%.
  tax_ipi: decimal('IPI é requerido', 999),
  tax_cofins: decimal('COFINS é requerido', 100),
});

export const quoteItems = {
  ...parts({
    path: 'opportunity/:opportunityId/quote/:quoteId/items',
    noun: "quote's items",
    of: 'opportunities',
    record: quoteItem,
    form: quoteItemForm,
  }),
  types: lookupEndpoint('opportunity/quote/item/types', 'quote item types', lookup),
};

/** The percentages with which a new item starts. */
const defaultTaxes = v.object({ tax_ipi: v.number(), tax_cofins: v.number() });
export type DefaultTaxes = v.InferOutput<typeof defaultTaxes>;
export const INITIAL_TAXES: DefaultTaxes = { tax_ipi: 15, tax_cofins: 9.25 };

export const defaultTaxesForm = form({
  tax_ipi: quoteItemForm.entries.tax_ipi,
  tax_cofins: quoteItemForm.entries.tax_cofins,
});

const ofDefaults = { path: 'quote-defaults', addition: 'quote-defaults', response: defaultTaxes } as const;

export const quoteDefaults = {
  show: endpoint({
    ...ofDefaults,
    method: 'GET',
    summary: "Read the IPI and COFINS with which a quote's new item starts",
    access: ['opportunities.show', 'settings.update'],
  }),
  update: endpoint({
    ...ofDefaults,
    method: 'PUT',
    summary: "Replace the IPI and COFINS with which a quote's new item starts",
    access: 'settings.update',
    body: defaultTaxesForm,
  }),
};
