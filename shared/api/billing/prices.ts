// Money is in cents.
import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { cents, day, decimal, form, integer, optional, optionalId } from '../core/fields';
import { listQuery } from '../core/lists';
import { done, nullableNumber, reference, stamps } from '../core/replies';

const addition = 'billing';
const reading = { method: 'GET', access: 'prices.show', addition } as const;
const changing = { access: 'prices.update', addition } as const;

const contractPrice = v.object({
  id: v.number(),
  contract_id: v.number(),
  starts_on: v.string(),
  /** The first day of the cycle that holds `starts_on`, from which it counts. */
  cycle_from: v.string(),
  fee: v.number(),
  overage_rate: v.number(),
  carry_cycles: v.number(),
  /** Zero: no rounding. */
  step_minutes: v.number(),
  off_hours_percent: v.number(),
  /** Null: the client's. */
  tax_profile_id: nullableNumber,
  tax_profile: v.nullable(reference),
  /** A live invoice counts on it, so it cannot change. */
  invoiced: v.boolean(),
  ...stamps,
});
export type ContractPrice = v.InferOutput<typeof contractPrice>;

export const contractPriceForm = form({
  starts_on: day('Informe a partir de quando vale'),
  fee: cents('Informe o valor do ciclo'),
  overage_rate: cents('Informe o valor da hora excedente'),
  carry_cycles: optional(integer('Use de 0 a 120 ciclos', 0, 120)),
  step_minutes: optional(integer('Use de 0 a 480 minutos', 0, 480)),
  off_hours_percent: optional(integer('Use um percentual inteiro de 0 a 1.000', 0, 1000)),
  tax_profile_id: optionalId(),
});

export const readjustmentForm = form({
  starts_on: contractPriceForm.entries.starts_on,
  /** Zero keeps the prices for another year. */
  percent: decimal('Informe o percentual', 1000, 4),
});

const readjustment = v.object({
  contract: reference,
  client: reference,
  /** The first day of the first cycle that starts a year or more after the present prices. */
  due_on: v.string(),
  fee: v.number(),
  overage_rate: v.number(),
});
export type Readjustment = v.InferOutput<typeof readjustment>;

export const contractPrices = {
  list: endpoint({
    ...reading,
    path: 'contracts/:id/prices',
    summary: "List a contract's prices, oldest first",
    response: v.object({ data: v.array(contractPrice) }),
  }),
  create: endpoint({
    ...changing,
    method: 'POST',
    path: 'contracts/:id/prices',
    summary: "Set a contract's prices from the cycle that holds a day, in place of any that began in it",
    body: contractPriceForm,
    response: contractPrice,
    status: 201,
  }),
  update: endpoint({
    ...changing,
    method: 'PUT',
    path: 'contracts/:id/prices/:priceId',
    summary: "Change the fields sent in one of a contract's prices",
    body: v.partial(contractPriceForm),
    response: contractPrice,
  }),
  remove: endpoint({
    ...changing,
    method: 'DELETE',
    path: 'contracts/:id/prices/:priceId',
    summary: "Delete one of a contract's prices",
    response: done,
  }),
  readjust: endpoint({
    ...changing,
    method: 'POST',
    path: 'contracts/:id/readjustments',
    summary: "Make new prices from a cycle on: the cycle before's fee and overage rate, plus a percentage",
    body: readjustmentForm,
    response: contractPrice,
    status: 201,
  }),
  readjustments: endpoint({
    ...reading,
    path: 'billing/readjustments',
    summary: 'List the contracts in force whose prices are a year old by the end of next month',
    response: v.object({ data: v.array(readjustment) }),
  }),
};

const hourlyRate = v.object({
  id: v.number(),
  starts_on: v.string(),
  hourly_rate: v.number(),
  /** With none of the three, it is the company's. */
  client_id: nullableNumber,
  client: v.nullable(reference),
  project_id: nullableNumber,
  project: v.nullable(reference),
  user_id: nullableNumber,
  user: v.nullable(reference),
  /** A live invoice used it, so it cannot change. */
  invoiced: v.boolean(),
  ...stamps,
});
export type HourlyRate = v.InferOutput<typeof hourlyRate>;

/** A person needs a project. With a project, the client is ignored. */
export const hourlyRateForm = form({
  starts_on: day('Informe a partir de quando vale'),
  hourly_rate: cents('Informe o valor da hora'),
  client_id: optionalId(),
  project_id: optionalId(),
  user_id: optionalId(),
});

const rates = crud({
  path: 'billing/rates',
  noun: 'hourly rates',
  access: { all: 'prices.update' },
  addition,
  record: hourlyRate,
  form: hourlyRateForm,
  query: listQuery(['starts_on', 'hourly_rate', 'client', 'project', 'user', 'id'], {
    client_id: optionalId(),
    project_id: optionalId(),
    user_id: optionalId(),
  }),
});

export const hourlyRates = {
  ...rates,
  list: endpoint({ ...rates.list, access: 'prices.show' }),
  show: endpoint({ ...rates.show, access: 'prices.show' }),
};
