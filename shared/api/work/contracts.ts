import * as v from 'valibot';
import { CONTRACT_PERIODS, type ContractPeriod } from '../../domain/contract-cycle';
import { HOUR } from '../../domain/time';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, flag, form, id, optional, optionalId, periodBound, text } from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { lookupEndpoint } from '../core/lookup-endpoint';
import { bit, done, lookup, nullableNumber, reference, stamps } from '../core/replies';
import { confirmedFigures } from '../core/saving';

const MOST_HOURS = 500_000;
const INVALID_HOURS = 'Quantidade de Horas deve ser um número de 0 a 500.000';

const period = v.picklist(Object.keys(CONTRACT_PERIODS) as ContractPeriod[], 'Periodicidade é requerido');

/** In seconds of charged time. `quota` includes what earlier cycles left to this one, which is `carried`. */
export const cycleUse = v.object({
  from: v.string(),
  to: v.string(),
  quota: v.number(),
  carried: added('billing', v.number()),
  spent: v.number(),
});
export type CycleUse = v.InferOutput<typeof cycleUse>;

/** The contract that a running activity is being charged to. `spent` leaves out the timers that still run. */
export const runningQuota = v.object({
  ...cycleUse.entries,
  contract_id: v.number(),
  client: v.string(),
  type: v.string(),
  /** What a device needs to count the timer's charged time by itself. `commercial` holds the coming days' commercial hours, in seconds since 1970. */
  weighting: added(
    'billing',
    v.object({
      step_minutes: v.number(),
      off_hours_percent: v.number(),
      commercial: v.array(v.object({ start: v.number(), end: v.number() })),
    }),
  ),
});
export type RunningQuota = v.InferOutput<typeof runningQuota>;

const chargedWork = v.object({
  project: v.nullable(reference),
  ticket: v.nullable(reference),
  seconds: v.number(),
});
export type ChargedWork = v.InferOutput<typeof chargedWork>;

export const contract = v.object({
  id: v.number(),
  client_id: v.number(),
  client: reference,
  type_id: v.number(),
  type: reference,
  product_id: nullableNumber,
  product: v.nullable(reference),
  start_date: v.string(),
  finish_date: v.string(),
  /** The periodicity and the decimal hours are those of the cycle that holds the filter's `start_date`, or today. */
  period,
  hours_qty: v.number(),
  hours_spent: v.number(),
  prorate: added('contract-cycles', bit),
  cycle: added('contract-cycles', cycleUse),
  sla_policy_id: added('sla', nullableNumber),
  sla_policy: added('sla', v.nullable(reference)),
  ...stamps,
});
export type Contract = v.InferOutput<typeof contract>;

export const toSeconds = (decimalHours: number): number => Math.round(decimalHours * HOUR);

export const FINISHES_BEFORE_START = 'A data de fim não pode ser anterior à de início';

export const contractForm = form({
  client_id: id('Cliente é requerido'),
  type_id: id('Tipo é requerido'),
  product_id: optionalId(),
  start_date: day('Data de Início é requerido'),
  finish_date: day('Data de Fim é requerido'),
  hours_qty: v.pipe(
    v.union([v.number(), text('Quantidade de Horas é requerido')], 'Quantidade de Horas é requerido'),
    v.transform(Number),
    v.check((hours) => hours >= 0 && hours <= MOST_HOURS, INVALID_HOURS),
  ),
  period,
  prorate: added('contract-cycles', flag()),
  sla_policy_id: added('sla', optionalId()),
  /** A changed `hours_qty` or `period` holds from this day's cycle, today's when left out, until the history's next entry. */
  quota_from: added('contract-cycles', optional(day())),
});

const historyEntry = v.object({ starts_on: v.string(), period, quota: v.number() });

/** `quota` is seconds a cycle. A change whose `period` is null keeps the periodicity. */
const contractHistory = v.object({
  opening: historyEntry,
  changes: v.array(v.object({ ...historyEntry.entries, id: v.number(), period: v.nullable(period) })),
  /** The last day of the latest cycle that may no longer change. */
  settled_through: v.nullable(v.string()),
});
export type ContractHistory = v.InferOutput<typeof contractHistory>;

export const historyEntryForm = form({
  /** Any day of the cycle from which it holds. */
  starts_on: day('Ciclo é requerido'),
  hours_qty: contractForm.entries.hours_qty,
  period: v.optional(period),
  /** `quota`: the seconds that the cycle was seen to have. */
  confirmed: confirmedFigures(),
});

const usual = crud({
  path: 'contracts',
  noun: 'contracts',
  access: 'contracts',
  record: contract,
  form: contractForm,
  query: listQuery(['client', 'type', 'start_date', 'finish_date', 'period', 'id'], {
    client_id: optionalId(),
    type_id: optionalId(),
    /** Keeps the contracts in force on some day of the period. */
    start_date: optional(periodBound()),
    end_date: optional(periodBound()),
  }),
});

export const contracts = {
  ...usual,
  list: endpoint({
    ...usual.list,
    summary: "List contracts. Those who work on tickets or edit projects may list one client's",
    access: ['contracts.index', 'tickets.show', 'projects.store', 'projects.update'],
  }),
  cycles: endpoint({
    method: 'GET',
    path: 'contracts/:id/cycles',
    summary: "List a contract's cycles so far, oldest first, with the quota and use of each",
    access: 'contracts.show',
    addition: 'contract-cycles',
    response: v.object({ data: v.array(cycleUse) }),
  }),
  hours: endpoint({
    method: 'GET',
    path: 'contracts/:id/hours',
    summary: 'Add up by project and ticket the hours of the cycle that holds a day, today by default',
    access: 'contracts.show',
    addition: 'contract-cycles',
    query: form({ ...pagingFields, day: optional(day()) }),
    response: page(chargedWork),
  }),
  history: endpoint({
    method: 'GET',
    path: 'contracts/:id/history',
    summary: "Read a contract's quota and periodicity over time, future changes included",
    access: 'contracts.show',
    addition: 'contract-history',
    response: contractHistory,
  }),
  saveEntry: endpoint({
    method: 'PUT',
    path: 'contracts/:id/history',
    summary: "Set a contract's quota and periodicity from one cycle on, leaving the other entries",
    access: 'contracts.update',
    addition: 'contract-history',
    body: historyEntryForm,
    response: contractHistory,
  }),
  removeEntry: endpoint({
    method: 'DELETE',
    path: 'contracts/:id/history/:entryId',
    summary: "Delete one change from a contract's history",
    access: 'contracts.update',
    addition: 'contract-history',
    response: done,
  }),
  types: lookupEndpoint('contract/types', 'contract types', lookup),
};
