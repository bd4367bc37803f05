// What an hour of each person's work costs the company, in cents.
import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { cents, day, form, id, optionalId } from '../core/fields';
import { listQuery } from '../core/lists';
import { reference, stamps } from '../core/replies';

const addition = 'margins';
const access = ['costs.show', 'costs.update'] as const;

/** It holds until the day before the person's next one. */
const hourlyCost = v.object({
  id: v.number(),
  user_id: v.number(),
  user: reference,
  starts_on: v.string(),
  hourly_cost: v.number(),
  ...stamps,
});
export type HourlyCost = v.InferOutput<typeof hourlyCost>;

export const hourlyCostForm = form({
  user_id: id('Escolha a pessoa'),
  hourly_cost: cents('Informe o custo da hora'),
  starts_on: day('Informe a partir de quando vale'),
});

/** `since` is the person's first day with hours and no cost. */
const missingCost = v.object({ user: reference, since: v.string() });
export type MissingCost = v.InferOutput<typeof missingCost>;

const usual = crud({
  path: 'billing/costs',
  noun: 'hourly costs',
  access: { all: 'costs.update' },
  addition,
  record: hourlyCost,
  form: hourlyCostForm,
  query: listQuery(['user', 'starts_on', 'hourly_cost', 'id'], { user_id: optionalId() }),
});

export const hourlyCosts = {
  ...usual,
  list: endpoint({ ...usual.list, access }),
  show: endpoint({ ...usual.show, access }),
  missing: endpoint({
    method: 'GET',
    path: 'billing/missing-costs',
    summary: 'List the people who have hours with no cost, from the first billed month on',
    access,
    addition,
    response: v.object({ data: v.array(missingCost) }),
  }),
};
