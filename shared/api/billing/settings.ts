import * as v from 'valibot';
import { codesOf, PERCENT_PLACES, TAX_REGIMES } from '../../domain/billing/words';
import { endpoint } from '../core/endpoint';
import {
  decimal,
  email,
  flag,
  form,
  id,
  integer,
  month,
  optional,
  optionalId,
  optionalText,
} from '../core/fields';
import { listQuery, page } from '../core/lists';
import { nullableNumber, nullableText, reference } from '../core/replies';

const addition = 'billing';

export const taxRegime = v.picklist(codesOf(TAX_REGIMES), 'Escolha o regime da empresa');

/** Everything is null until billing is set up. */
const settings = v.object({
  /** The first month billed here. */
  starts_on: nullableText,
  account_id: nullableNumber,
  account: v.nullable(reference),
  /** Of the receivables. */
  category_id: nullableNumber,
  category: v.nullable(reference),
  pix_key: nullableText,
  pix_city: nullableText,
  regime: v.nullable(taxRegime),
  tax_profile_id: nullableNumber,
  tax_profile: v.nullable(reference),
  /** While there is a live invoice, `starts_on` cannot change. */
  has_invoices: v.boolean(),
});
export type BillingSettings = v.InferOutput<typeof settings>;

export const billingSettingsForm = form({
  starts_on: month('Informe o primeiro mês faturado aqui'),
  account_id: id('Escolha a conta que recebe'),
  category_id: optionalId(),
  pix_key: optionalText(),
  pix_city: optionalText(),
  regime: optional(taxRegime),
  /** None: no tax. */
  tax_profile_id: optionalId(),
});

export const billingSettings = {
  show: endpoint({
    method: 'GET',
    path: 'billing/settings',
    summary: 'Read how the company bills',
    access: ['billing.show', 'billing.setup'],
    addition,
    response: settings,
  }),
  update: endpoint({
    method: 'PUT',
    path: 'billing/settings',
    summary: 'Change the fields sent in how the company bills. The first call needs starts_on and account_id',
    access: 'billing.setup',
    addition,
    body: v.partial(billingSettingsForm),
    response: settings,
  }),
};

const terms = v.object({
  client_id: v.number(),
  /** Null: ten days after issuing. */
  due_day: nullableNumber,
  recipients: v.array(v.string()),
  /** Null: the company's default. */
  tax_profile_id: nullableNumber,
  tax_profile: v.nullable(reference),
  iss_percent: nullableNumber,
  iss_withheld: v.boolean(),
  passes_expenses: v.boolean(),
});
export type BillingTerms = v.InferOutput<typeof terms>;

export const billingTermsForm = form({
  due_day: optional(integer('Use um dia de 1 a 31', 1, 31)),
  recipients: v.optional(
    v.pipe(v.array(email(), 'Lista inválida'), v.maxLength(20, 'Use até 20 destinatários')),
  ),
  tax_profile_id: optionalId(),
  iss_percent: optional(decimal('Informe a alíquota', 100, PERCENT_PLACES)),
  iss_withheld: v.optional(flag()),
  passes_expenses: v.optional(flag()),
});

export const billingTerms = {
  list: endpoint({
    method: 'GET',
    path: 'billing/terms',
    summary: 'List how each client is billed',
    access: ['billing.show', 'billing.setup'],
    addition,
    query: listQuery(['name', 'id'], { active: optional(flag()) }),
    response: page(v.object({ ...terms.entries, client: reference })),
  }),
  show: endpoint({
    method: 'GET',
    path: 'clients/:id/billing',
    summary: 'Read how a client is billed',
    access: ['billing.show', 'billing.setup'],
    addition,
    response: terms,
  }),
  update: endpoint({
    method: 'PUT',
    path: 'clients/:id/billing',
    summary: 'Change the fields sent in how a client is billed',
    access: 'billing.setup',
    addition,
    body: billingTermsForm,
    response: terms,
  }),
};
