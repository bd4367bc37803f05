import * as v from 'valibot';
import { address } from '../platform/addresses';
import { added, BASELINE } from '../core/additions';
import { customer, money } from '../core/commercial';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import {
  acrossFields,
  day,
  form,
  id,
  idList,
  optional,
  optionalId,
  optionalText,
  text,
  type FieldFault,
} from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { lookup, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { orderItem } from './order-parts';

export const FIRST_ORDER_STATUS = 1;
export const ORDER_TYPES = { I: 'Interno', E: 'Externo' } as const;
export const orderTypeName = ({ type }: { type: string }): string => ORDER_TYPES[type === 'I' ? 'I' : 'E'];

const type = v.picklist(['I', 'E'], 'Tipo é requerido');

const order = v.object({
  id: v.number(),
  name: v.string(),
  type,
  code: nullableText,
  status_id: v.number(),
  status: lookup,
  /** The seller. */
  user_id: v.number(),
  user: reference,
  provider_id: v.number(),
  provider: v.object({ ...reference.entries, cnpj: nullableText, notes: nullableText }),
  payment_method_id: nullableNumber,
  paymentMethod: v.nullable(reference),
  billing_company_id: nullableNumber,
  billingCompany: v.nullable(reference),
  sale_id: nullableNumber,
  sale: v.nullable(
    v.object({ id: v.number(), title: v.string(), sales_force_id: nullableText, client: customer }),
  ),
  /** The address of the sale's client. */
  deliveryAddress: v.nullable(address),
  invoice: nullableText,
  closing_date: nullableText,
  due_date: nullableText,
  description: nullableText,
  items: v.array(orderItem),
  /** What its items cost, less those whose cost is unknown. */
  costs: added(BASELINE, v.array(money)),
  cancelled: added('sales-in-step', v.boolean()),
  /** Its sale is cancelled, and it is not. */
  outlives_sale: added('sales-in-step', v.boolean()),
  ...stamps,
});
export type Order = v.InferOutput<typeof order>;

export const orderForm = form({
  type,
  name: text('Nome é requerido'),
  user_id: id('Vendedor é requerido'),
  provider_id: id('Fornecedor é requerido'),
  payment_method_id: optionalId(),
  billing_company_id: optionalId(),
  code: optionalText(),
  invoice: optionalText(),
  closing_date: optional(day()),
  due_date: optional(day()),
  description: optionalText(10_000),
});

const NEEDED_WITHOUT_A_SALE = {
  name: 'Nome é requerido',
  user_id: 'Vendedor é requerido',
  payment_method_id: 'Método Pagamento é requerido',
  billing_company_id: 'Empresa Faturamento é requerido',
};

const missingFields = (sent: Record<string, unknown>): FieldFault[] =>
  Object.entries(sent.sale_id ? {} : NEEDED_WITHOUT_A_SALE)
    .filter(([field]) => !sent[field])
    .map(([field, message]) => ({ field, message }));

/** With a sale, the name and the seller come from it. */
export const newOrderForm = v.pipe(
  form({ ...orderForm.entries, name: optionalText(), user_id: optionalId(), sale_id: optionalId() }),
  acrossFields(missingFields),
);

const NO_ITEMS = 'É preciso selecionar ao menos um item';

export const orderFromSaleForm = form({
  type,
  code: text('Código é requerido'),
  provider_id: orderForm.entries.provider_id,
  closing_date: day('Data de Fechamento é requerido'),
  items: v.pipe(v.optional(idList(), []), v.nonEmpty(NO_ITEMS)),
  /** `cost_BRL` and so on: the chosen items' costs. */
  confirmed: confirmedFigures(),
});

const usual = crud({
  path: 'service/orders',
  noun: 'orders',
  access: 'service.orders',
  record: order,
  form: orderForm,
  query: listQuery(['id', 'type', 'name', 'provider', 'status', 'created_at'], {
    status_id: optionalId(),
    provider_id: optionalId(),
    sale_id: optionalId(),
  }),
});

export const orders = {
  ...usual,
  create: endpoint({ ...usual.create, body: newOrderForm }),
  statuses: lookupEndpoint('service/order/status', 'order statuses', lookup),
  changeStatus: endpoint({
    method: 'PATCH',
    path: 'service-order/:id/status',
    summary: "Change an order's status",
    access: 'service.orders.update',
    body: form({ status_id: id('Status é requerido') }),
    response: order,
  }),
  ofSale: endpoint({
    method: 'GET',
    path: 'sale/:id/service-orders',
    summary: "List a sale's orders",
    access: 'sale.show',
    query: form(pagingFields),
    response: page(order),
  }),
  fromSale: endpoint({
    method: 'POST',
    path: 'sale/:id/service-orders',
    summary: "Order some of a sale's items, all in one step",
    access: 'service.orders.store',
    addition: 'order-from-sale',
    body: orderFromSaleForm,
    response: order,
    status: 201,
  }),
};
