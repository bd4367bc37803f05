// Money is in cents, and time in seconds.
import * as v from 'valibot';
import { codesOf, LINE_KINDS } from '../../domain/billing/words';
import { CONTRACT_PERIODS } from '../../domain/contract-cycle';
import { endpoint } from '../core/endpoint';
import { form, integer, month, optional } from '../core/fields';
import { nullableNumber, nullableText, reference } from '../core/replies';

export const MARGIN_GROUPS = {
  client: 'Cliente',
  contract: 'Contrato',
  project: 'Projeto',
  user: 'Pessoa',
} as const;
export type MarginGroup = keyof typeof MARGIN_GROUPS;

/** In a row's `id` and in a filter: what belongs to no client, contract, project or person. */
export const NONE = 0;

const costs = v.object({
  /** Of the hours. It and the margin are null while any of them has no cost. */
  labor: nullableNumber,
  uncosted_seconds: v.number(),
  expenses: v.number(),
  margin: nullableNumber,
  /** Of the revenue, with one decimal. */
  margin_percent: nullableNumber,
});

const figures = v.object({
  /** Before taxes: `billed` plus `unbilled`. */
  revenue: v.number(),
  billed: v.number(),
  unbilled: v.number(),
  seconds: v.number(),
  /** Billable time that is in no revenue, for lack of a price. */
  unpriced_seconds: v.number(),
  /** The revenue without the expenses passed on, for each hour worked. */
  hourly_price: nullableNumber,
  /** The clients' billable share of `seconds`, with one decimal. Null for whoever gets only the clients' hours. */
  billable_percent: nullableNumber,
  /** Null without `costs.show`. */
  costs: v.nullable(costs),
});
export type MarginFigures = v.InferOutput<typeof figures>;

/** `client` is a contract's or a project's. */
const marginRow = v.object({ ...reference.entries, client: nullableText, ...figures.entries });
export type MarginRow = v.InferOutput<typeof marginRow>;

const source = v.object({
  kind: v.picklist(codesOf(LINE_KINDS)),
  description: v.string(),
  client_id: v.number(),
  /** The month that the line is from. */
  month: v.string(),
  /** With no invoice, a billed line is a fee from before the first month billed here. */
  billed: v.boolean(),
  invoice: v.nullable(v.object({ id: v.number(), number: v.number() })),
  amount: v.number(),
  /** The part of `amount` that falls in the period and the filters. */
  share: v.number(),
});
export type RevenueSource = v.InferOutput<typeof source>;

const recurringRow = v.object({
  ...reference.entries,
  client: reference,
  period: v.picklist(codesOf(CONTRACT_PERIODS)),
  /** For a whole cycle, and for a month of it. Null while the contract has no prices. */
  fee: nullableNumber,
  monthly: nullableNumber,
});
export type RecurringRow = v.InferOutput<typeof recurringRow>;

const idOrNone = optional(integer('Identificador inválido'));

const selection = {
  from: month(),
  to: month(),
  client_id: idOrNone,
  contract_id: idOrNone,
  project_id: idOrNone,
  user_id: idOrNone,
};

const reading = { method: 'GET', access: 'billing.show', addition: 'margins' } as const;

export const margins = {
  report: endpoint({
    ...reading,
    path: 'billing/margins',
    summary:
      'Add up revenue, hours and, with costs.show, costs and margin, by client, contract, project or user. An id of 0 means none',
    query: form({
      group: v.optional(
        v.picklist(codesOf(MARGIN_GROUPS), 'Agrupe por client, contract, project ou user'),
        'client',
      ),
      ...selection,
    }),
    exports: ['xlsx', 'csv'],
    response: v.object({
      /** Earlier months are left out. Null until billing is set up. */
      first_month: nullableText,
      data: v.array(marginRow),
      totals: figures,
      /** The lines of these months' invoices and drafts, whole and unfiltered. The revenue spreads a long cycle's fee over its months. */
      lines_total: v.number(),
    }),
  }),
  sources: endpoint({
    ...reading,
    path: 'billing/margins/sources',
    summary: 'List the lines of invoices and drafts that make up that revenue',
    query: form(selection),
    response: v.object({ data: v.array(source) }),
  }),
  recurring: endpoint({
    ...reading,
    path: 'billing/recurring',
    summary: 'List what each recurring contract in force today brings in a month',
    exports: ['xlsx', 'csv'],
    response: v.object({ data: v.array(recurringRow), monthly: v.number() }),
  }),
};
