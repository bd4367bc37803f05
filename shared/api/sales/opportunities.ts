import * as v from 'valibot';
import { added, BASELINE } from '../core/additions';
import { customer, money } from '../core/commercial';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import {
  day,
  flag,
  form,
  id,
  optional,
  optionalId,
  optionalText,
  periodBound,
  text,
  type FieldFault,
} from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { bit, lookup, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { prospect, prospectFields } from './prospects';

export const FIRST_OPPORTUNITY_STATUS = 1;

const status = v.object({ ...lookup.entries, won: added(BASELINE, bit), lost: added(BASELINE, bit) });

export const opportunity = v.object({
  id: v.number(),
  code: v.string(),
  title: v.string(),
  client_id: nullableNumber,
  client: v.nullable(customer),
  current_status_id: v.number(),
  status,
  manager_id: nullableNumber,
  manager: v.nullable(v.object({ id: v.number(), user: reference })),
  datetime: v.string(),
  expected_date: nullableText,
  notes: nullableText,
  /** The sums of its preferential proposals. */
  amounts: added('board', v.array(money)),
  lead_id: added('conversions', nullableNumber),
  sale_id: added('conversions', nullableNumber),
  ...prospect.entries,
  /** What it was handed over as. */
  contract_id: added('handover', nullableNumber),
  project_id: added('handover', nullableNumber),
  products_sale_id: added('handover', nullableNumber),
  ...stamps,
});
export type Opportunity = v.InferOutput<typeof opportunity>;

/** Whether any of it is billed apart from the deal's own sale, which it then must not have. */
export const isHandedOver = (
  deal: Partial<Record<'contract_id' | 'project_id' | 'products_sale_id', number | null>>,
): boolean => Boolean(deal.contract_id ?? deal.project_id ?? deal.products_sale_id);

export const opportunityForm = form({
  title: text('Título é requerido'),
  client_id: optionalId(),
  current_status_id: id('Status é requerido'),
  manager_id: id('Gerente é requerido'),
  /** A day, or a date-time. */
  datetime: periodBound('Data é requerido'),
  expected_date: optional(day()),
  notes: optionalText(10_000),
  ...prospectFields,
});

/** For one that came from a lead or from the CRM with no manager. */
export const unmanagedForm = form({ ...opportunityForm.entries, manager_id: optionalId() });

export const earlyExpectedDate = (datetime?: string | null, expected?: string | null): FieldFault | null =>
  datetime && expected && expected < datetime.slice(0, 10)
    ? { field: 'expected_date', message: 'Data Prevista não pode ser menor que a data.' }
    : null;

const selection = {
  /** Those that the caller manages or takes part in. */
  mine: v.optional(flag()),
  /** Repeated `type|opportunities.field|value`, the type being equal, like, gte or lte. */
  filter: v.optional(v.union([v.string(), v.pipe(v.array(v.string()), v.maxLength(20))], 'Filtro inválido')),
};

const boardColumn = v.object({
  status: v.string(),
  statusId: v.number(),
  count: v.number(),
  /** In reais only; `amounts` has every currency. */
  amountPreferential: v.number(),
  amounts: added('board', v.array(money)),
  color: added('board', nullableText),
});
export type BoardColumn = v.InferOutput<typeof boardColumn>;

const statusSpan = v.object({
  id: v.number(),
  init_date: v.string(),
  end_date: nullableText,
  status: lookup,
  user: added(BASELINE, v.nullable(reference)),
});
export type OpportunityStatusSpan = v.InferOutput<typeof statusSpan>;

const statusChange = {
  path: 'opportunity/:id/status',
  summary: "Change an opportunity's status",
  access: 'opportunities.update',
  body: v.pick(opportunityForm, ['current_status_id']),
  response: opportunity,
} as const;

const usual = crud({
  path: 'opportunities',
  noun: 'opportunities',
  access: 'opportunities',
  record: opportunity,
  form: unmanagedForm,
  query: listQuery(
    ['code', 'title', 'client', 'manager', 'status', 'created_at', 'expected_date', 'id'],
    selection,
  ),
});

export const opportunities = {
  ...usual,
  create: endpoint({ ...usual.create, body: opportunityForm }),
  statuses: lookupEndpoint('opportunity/status', 'opportunity statuses', status),
  changeStatus: endpoint({ ...statusChange, method: 'PATCH' }),
  putStatus: endpoint({ ...statusChange, method: 'PUT' }),
  history: endpoint({
    method: 'GET',
    path: 'opportunity/:id/history/status',
    summary: 'List the statuses that an opportunity has been in, newest first',
    access: 'opportunities.show',
    query: form(pagingFields),
    response: page(statusSpan),
  }),
  board: endpoint({
    method: 'GET',
    path: 'opportunity/board',
    summary: 'Count and add up the opportunities of each status',
    access: 'opportunity.status.show',
    query: form({ ...pagingFields, search: optionalText(), ...selection }),
    response: page(boardColumn),
  }),
};
