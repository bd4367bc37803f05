// What a draft and an invoice have in common. Money is in cents, and time in seconds.
import * as v from 'valibot';
import { codesOf, LINE_KINDS } from '../../domain/billing/words';
import { optionalText } from '../core/fields';
import { page, pagingFields } from '../core/lists';
import { nullableNumber, nullableText, reference } from '../core/replies';
import { taxEffect } from './tax-profiles';

export const line = v.object({
  kind: v.picklist(codesOf(LINE_KINDS)),
  description: v.string(),
  /** The month that it is from, and whether that is before the one being billed. */
  month: v.string(),
  earlier: v.boolean(),
  seconds: nullableNumber,
  /** Cents an hour. */
  rate: nullableNumber,
  amount: v.number(),
  contract_id: nullableNumber,
  /** Asks for the hours behind it, as the `key` of the draft's or the invoice's hours. */
  hours_key: nullableText,
});
export type Line = v.InferOutput<typeof line>;

const tax = v.object({
  code: v.string(),
  effect: taxEffect,
  /** Null when it is yet to be given, or differs between the lines. */
  percent: nullableNumber,
  base: v.number(),
  /** What the rules give, where `amount` may have been typed over it. Null without a percentage. */
  computed: nullableNumber,
  amount: v.number(),
  /** At or under its minimum, so `computed` is zero. */
  waived: v.boolean(),
  overridden: v.boolean(),
});
export type Tax = v.InferOutput<typeof tax>;

/** One cycle of a contract, up to the month's end, in charged time. It holds no price. */
const balance = v.object({
  contract_id: nullableNumber,
  contract: v.string(),
  from: v.string(),
  to: v.string(),
  /** The cycle's own, and what earlier ones left to it. */
  quota: v.number(),
  carried: v.number(),
  spent: v.number(),
  overage: v.number(),
  remaining: v.number(),
  hours_key: v.string(),
});
export type Balance = v.InferOutput<typeof balance>;

export const figures = {
  client_id: v.number(),
  client: reference,
  month: v.string(),
  /** The sum of the lines. */
  gross: v.number(),
  taxes: v.array(tax),
  withheld: v.number(),
  added: v.number(),
  net: v.number(),
  balances: v.array(balance),
  recipients: v.array(v.string()),
  due_date: v.string(),
};

/** One activity's part of one day. It holds no price. */
const billedHour = v.object({
  activity_id: v.number(),
  day: v.string(),
  started_at: v.string(),
  ended_at: v.string(),
  user: reference,
  project: v.nullable(reference),
  ticket: v.nullable(reference),
  contract_id: nullableNumber,
  description: v.string(),
  billable: v.boolean(),
  seconds: v.number(),
  /** Zero when it is not billable. */
  charged: v.number(),
  invoice: v.nullable(v.object({ id: v.number(), number: v.number() })),
});
export type BilledHour = v.InferOutput<typeof billedHour>;

/** Without a `key`, every hour that it covers. With a cycle's, all that count toward the balance. */
export const hoursFields = { ...pagingFields, key: optionalText() };

export const billedHours = v.object({
  ...page(billedHour).entries,
  totals: v.object({ seconds: v.number(), charged: v.number() }),
});

const billedExpense = v.object({
  id: v.number(),
  date: v.string(),
  description: v.string(),
  type: v.string(),
  user: reference,
  project: v.nullable(reference),
  ticket: v.nullable(reference),
  amount: v.number(),
  /** Its own choice, or null where it follows its client's. */
  pass_on: v.nullable(v.boolean()),
  /** Whether it is charged to the client. One that is back with its owner waits. */
  passed_on: v.boolean(),
  returned: v.boolean(),
});
export type BilledExpense = v.InferOutput<typeof billedExpense>;

export const billedExpenses = v.object({ data: v.array(billedExpense) });
