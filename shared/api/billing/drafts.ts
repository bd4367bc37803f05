// A draft is worked out whenever it is read. Money is in cents, and time in seconds.
import * as v from 'valibot';
import { MOST_CENTS } from '../../domain/money';
import { endpoint } from '../core/endpoint';
import { cents, flag, form, id, integer, month, optional, optionalId, text } from '../core/fields';
import { done, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { billedExpenses, billedHours, figures, hoursFields, line } from './figures';
import { taxCode } from './tax-profiles';

const addition = 'billing';
const reading = { method: 'GET', access: 'billing.show', addition } as const;
const changing = { access: 'billing.issue', addition } as const;

/** The code of the 409 that drafts answer before `PUT billing/settings`. */
export const NOT_SET_UP = 'BILLING_NOT_SET_UP';
/** The code of the 409 for issuing a draft that has blockers. */
export const DRAFT_BLOCKED = 'DRAFT_BLOCKED';

const notice = <const Code extends string, const Remedy extends v.ObjectEntries>(
  code: Code,
  remedy: Remedy,
): v.ObjectSchema<
  { code: v.LiteralSchema<Code, undefined>; message: v.StringSchema<undefined> } & Remedy,
  undefined
> => v.object({ code: v.literal(code), message: v.string(), ...remedy });

/** Each has a sentence to show, and what a link to its remedy needs. */
const blocker = v.variant('code', [
  /** Give the contract prices from `starts_on`. */
  notice('no_prices', { contract_id: v.number(), starts_on: v.string() }),
  /** Give a rate from `starts_on`: to the project, or with none (tickets) to the client. */
  notice('no_rate', {
    project: v.nullable(reference),
    starts_on: v.string(),
    seconds: v.number(),
    hours_key: v.string(),
  }),
  /** Call `drafts.placeHours`, with one of `contracts`, which are in force on some of the days, or with none. */
  notice('outside_term', {
    project: reference,
    seconds: v.number(),
    hours_key: v.string(),
    contracts: v.array(reference),
  }),
  /** Give the percentage in the profile. */
  notice('no_tax_rate', { tax_profile_id: v.number(), tax: v.string() }),
  /** Change the typed lines, or the taxes typed over. */
  notice('negative_net', {}),
]);
export type Blocker = v.InferOutput<typeof blocker>;

const warning = v.variant('code', [
  notice('month_open', { users: v.array(reference) }),
  notice('timer_running', { users: v.array(reference) }),
  /** Hours with no project or ticket yet, which may turn out to be this client's. */
  notice('unclassified_hours', { users: v.array(reference) }),
  /** Remedied in the client's terms. */
  notice('no_recipients', {}),
  notice('readjustment_due', { contract_id: v.number(), starts_on: v.string() }),
  notice('expenses_returned', {}),
]);
export type Warning = v.InferOutput<typeof warning>;

const draft = v.object({
  ...figures,
  lines: v.array(
    v.object({
      ...line.entries,
      expense_id: nullableNumber,
      typed_line_id: nullableNumber,
      /** Of a typed line. */
      project_id: nullableNumber,
    }),
  ),
  blockers: v.array(blocker),
  warnings: v.array(warning),
  /** The client's live invoices for this month. With any, the draft is what came later. */
  invoices: v.array(v.object({ id: v.number(), number: v.number() })),
  fingerprint: v.string(),
});
export type Draft = v.InferOutput<typeof draft>;

export const typedLineForm = form({
  client_id: id('Cliente é requerido'),
  month: month(),
  description: text('Descrição é requerido'),
  /** Negative for a discount. */
  amount: integer('Informe um valor em centavos inteiros', -MOST_CENTS, MOST_CENTS),
  /** One of the client's, in whose margin it counts. */
  project_id: optionalId(),
});

const typedLine = v.object({
  id: v.number(),
  client_id: v.number(),
  month: v.string(),
  description: v.string(),
  amount: v.number(),
  project_id: nullableNumber,
  ...stamps,
});

/** No `amount` goes back to the computed one. */
export const taxOverrideForm = form({ month: month(), code: taxCode, amount: optional(cents()) });

export const drafts = {
  list: endpoint({
    ...reading,
    path: 'billing/drafts',
    summary: "List a month's drafts, by client's name: all those with a line or a blocker",
    query: form({ month: month(), client_id: optionalId() }),
    /** `unclassified` is the warning that every draft has, for a month that may have none. */
    response: v.object({ data: v.array(draft), unclassified: v.nullable(warning) }),
  }),
  show: endpoint({
    ...reading,
    path: 'billing/drafts/:clientId',
    summary: "Read a client's draft for a month, even an empty one",
    query: form({ month: month() }),
    response: draft,
  }),
  nextMonth: endpoint({
    ...reading,
    path: 'billing/month',
    summary: 'Say which month to bill: the last that ended, or the first billed here. Null before the set-up',
    response: v.object({ month: nullableText }),
  }),
  hours: endpoint({
    ...reading,
    path: 'billing/drafts/:clientId/hours',
    summary: 'List the hours behind a draft, or behind one of its figures',
    query: form({ month: month(), ...hoursFields }),
    response: billedHours,
  }),
  expenses: endpoint({
    ...reading,
    path: 'billing/drafts/:clientId/expenses',
    summary: "List a client's unbilled expenses up to a month's end, passed on or not",
    query: form({ month: month() }),
    response: billedExpenses,
  }),
  passOn: endpoint({
    ...changing,
    method: 'PUT',
    path: 'billing/expenses/:id',
    summary: "Say whether an expense is passed on to its client. Null follows the client's terms",
    body: form({ pass_on: v.nullable(flag()) }),
    response: done,
  }),
  overrideTax: endpoint({
    ...changing,
    method: 'PUT',
    path: 'billing/drafts/:clientId/taxes',
    summary: "Type an amount over one of a draft's taxes",
    body: taxOverrideForm,
    response: draft,
  }),
  placeHours: endpoint({
    ...changing,
    method: 'POST',
    path: 'billing/drafts/:clientId/outside-term',
    summary:
      "Give a contract to a project's hours outside its contract's term, or with none confirm them as hourly",
    /** `confirmed` holds the blocker's `seconds`. */
    body: form({
      month: month(),
      project_id: id('Projeto é requerido'),
      contract_id: optionalId(),
      confirmed: confirmedFigures(),
    }),
    response: draft,
  }),
  addLine: endpoint({
    ...changing,
    method: 'POST',
    path: 'billing/lines',
    summary: 'Type a line into a draft, such as a milestone or a discount',
    body: typedLineForm,
    response: typedLine,
    status: 201,
  }),
  updateLine: endpoint({
    ...changing,
    method: 'PUT',
    path: 'billing/lines/:id',
    summary: 'Change the fields sent in a typed line',
    body: v.partial(typedLineForm),
    response: typedLine,
  }),
  removeLine: endpoint({
    ...changing,
    method: 'DELETE',
    path: 'billing/lines/:id',
    summary: 'Delete a typed line',
    response: done,
  }),
};
