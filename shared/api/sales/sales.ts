import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { customer, line, lineEditForm, lineForm, money } from '../core/commercial';
import { crud, parts } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { flag, form, id, optional, optionalId, optionalText, periodBound, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { lookup, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { matchingCall } from './order-parts';

export const FIRST_SALE_STATUS = 1;

/** How a `crm_difference` begins when the deal's items can settle it. */
export const TOTALS_DIFFER = 'O total é';

const sale = v.object({
  id: v.number(),
  title: v.string(),
  description: v.string(),
  sales_force_id: nullableText,
  status_id: v.number(),
  status: lookup,
  /** The seller. */
  author_id: v.number(),
  author: reference,
  client_id: v.number(),
  client: customer,
  datetime: v.string(),
  opportunity_id: added('conversions', nullableNumber),
  totals: added(BASELINE, v.array(money)),
  cancelled: added('sales-in-step', v.boolean()),
  /** How it differs from its deal in Salesforce, until someone settles that. */
  crm_difference: added('sales-in-step', nullableText),
  differs_from_orders: added('sales-in-step', v.boolean()),
  ...stamps,
});
export type Sale = v.InferOutput<typeof sale>;

export const saleForm = form({
  title: text('Título é requerido'),
  description: text('Descrição é requerido', 10_000),
  sales_force_id: optionalText(),
  status_id: id('Status é requerido'),
  author_id: id('Vendedor é requerido'),
  client_id: id('Cliente é requerido'),
  /** Now, when left out. */
  datetime: optional(periodBound()),
});

export const sales = {
  ...crud({
    path: 'sales',
    noun: 'sales',
    access: 'sale',
    record: sale,
    form: saleForm,
    query: listQuery(['sales_force_id', 'title', 'client', 'status', 'author', 'updated_at', 'id'], {
      client_id: optionalId(),
      status_id: optionalId(),
      author_id: optionalId(),
      differs_from_crm: added('sales-in-step', flag()),
    }),
  }),
  statuses: lookupEndpoint('sale/status', 'sale statuses', lookup),
  settle: endpoint({
    method: 'POST',
    path: 'sale/:id/crm-difference',
    summary:
      "Settle a sale's difference from Salesforce: keep the sale as it is, or give it the deal's items",
    access: 'sale.update',
    addition: 'sales-in-step',
    body: form({
      keep: v.picklist(['sale', 'crm'], 'Use sale ou crm'),
      /** The `crm_difference` that was shown. */
      difference: text('Informe a diferença', 1000),
    }),
    response: sale,
  }),
  fromOpportunity: endpoint({
    method: 'POST',
    path: 'opportunity/:id/sale',
    summary:
      "Make the sale of a won opportunity. A quote's items become its costs, and each needs a sale price",
    access: 'sale.store',
    addition: 'conversions',
    body: form({
      quote_id: optionalId(),
      /** For an opportunity that has none, as one made from a lead. It becomes the opportunity's too. */
      client_id: optionalId(),
      /** `cost_BRL`, `amount_BRL` and so on: the sums that give the margin. */
      confirmed: confirmedFigures(),
      prices: v.optional(
        v.array(form({ item_id: id(), unit_price: lineForm.entries.unit_price }), 'Lista inválida'),
        [],
      ),
    }),
    response: sale,
    status: 201,
  }),
};

const saleItem = v.object({
  ...line.entries,
  sale_id: v.number(),
  service_order_item_id: nullableNumber,
  service_order_id: added('order-from-sale', nullableNumber),
  /** Who quoted it. */
  provider: added('sales-in-step', v.nullable(reference)),
  /** How it differs from its copy in that order. */
  difference: added('sales-in-step', nullableText),
});
export type SaleItem = v.InferOutput<typeof saleItem>;

const items = parts({
  path: 'sale/:saleId/items',
  noun: "sale's items",
  of: 'sale',
  record: saleItem,
  /** An item joins one order at most, and is freed when that order is cancelled or removed, or loses the copy. */
  form: form({ ...lineForm.entries, service_order_item_id: optionalId() }),
});

export const saleItems = {
  ...items,
  update: endpoint({
    ...items.update,
    body: v.partial(form({ ...items.create.body.entries, ...lineEditForm.entries })),
  }),
  matchOrder: endpoint({
    ...matchingCall,
    path: 'sale/:saleId/items/:id/match-order',
    summary: "Make a sale's item equal to its copy in an order",
    access: 'sale.update',
  }),
};
