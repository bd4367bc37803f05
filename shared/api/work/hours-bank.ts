import * as v from 'valibot';
import { HOUR } from '../../domain/time';
import { absenceKind } from './absences';
import { activityFilters } from './activities';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, form, id, integer, optional, optionalId, periodBound, text } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { nullableNumber, nullableText, reference, stamps } from '../core/replies';

const seconds = v.number();

const bankFigures = {
  time_total: seconds,
  /** BH. */
  time_over: seconds,
  /** HE. */
  time_extra: seconds,
  /** The compensation taken, with short days where the policy says so. */
  time_compensed: seconds,
};

/** One user and month. The figures count the days inside the period; the balance is that of the month's end. */
const bankRow = v.object({
  user_id: v.number(),
  user: reference,
  month: v.string(),
  ...bankFigures,
  time_compensable: seconds,
  detail: added(
    'worked-days',
    v.object({
      has_bank: v.boolean(),
      closed: v.boolean(),
      expected: seconds,
      short: seconds,
      extra_business: seconds,
      extra_saturday: seconds,
      extra_rest: seconds,
      night: seconds,
      /** The month's opening balance, payouts and adjustments together. */
      entries: seconds,
      previous_balance: seconds,
      /** Of the balance, what has been unused past the policy's term, and what will be next month. */
      overdue: seconds,
      expiring: seconds,
      /** The night hours that are also HE. */
      night_extra: added('shifts', seconds),
      /**
       * What else moved the balance: the month's BH less compensation that the period or a filter leaves out of
       * this row. In a month closed by 0.1.0 it also takes back what the row shows from before the bank's start.
       */
      outside: added('shifts', seconds),
    }),
  ),
});
export type BankRow = v.InferOutput<typeof bankRow>;

const workedDay = v.object({
  day: v.string(),
  kind: v.picklist(['business', 'saturday', 'rest']),
  holiday: nullableText,
  /** Before absences. */
  scheduled: seconds,
  expected: seconds,
  absences: v.array(v.object({ kind: absenceKind, seconds })),
  commercial_start: seconds,
  commercial_end: seconds,
  tolerance: seconds,
  bank_cap: seconds,
  /** Whether the day moves the balance. */
  in_bank: v.boolean(),
  locked: v.boolean(),
  ...bankFigures,
  /** The clock time, with overlaps once. */
  covered: seconds,
  night: seconds,
  short: seconds,
  /** A past day that expected hours and has none. */
  missing: v.boolean(),
  overlaps: v.boolean(),
  detail: added(
    'shifts',
    v.object({
      /** The clock time of the shifts that began on this day, which is what `expected` is compared with. */
      worked: seconds,
      /** Of the day's `covered`, BH and HE, those of a shift that began the day before. */
      carried: seconds,
      carried_over: seconds,
      carried_extra: seconds,
      night_extra: seconds,
      /** Of `short`, what came off the bank. */
      debited: seconds,
      has_bank: v.boolean(),
      /** False before the hire date or, without one, the user's creation: then nothing is missing. */
      tracked: v.boolean(),
    }),
  ),
});
export type WorkedDay = v.InferOutput<typeof workedDay>;
/** As our own server has it. */
export type FullWorkedDay = WorkedDay & { detail: object };

export const BANK_ENTRY_KINDS = {
  opening: 'Saldo inicial',
  payout: 'Pagamento',
  adjustment: 'Ajuste',
} as const;
const entryKind = v.picklist(['opening', 'payout', 'adjustment'], 'Tipo é requerido');

const bankEntry = v.object({
  id: v.number(),
  user_id: v.number(),
  user: reference,
  day: v.string(),
  kind: entryKind,
  /** Negative when it takes from the balance, as a payout always does. */
  seconds,
  reason: v.string(),
  author_id: nullableNumber,
  author: v.nullable(reference),
  locked: v.boolean(),
  ...stamps,
});
export type BankEntry = v.InferOutput<typeof bankEntry>;

const HOURS_REQUIRED = 'Informe as horas, até 5.000';

export const bankEntryForm = form({
  user_id: id('Usuário é requerido'),
  day: day(),
  kind: entryKind,
  seconds: v.pipe(integer(HOURS_REQUIRED, -5000 * HOUR, 5000 * HOUR), v.notValue(0, HOURS_REQUIRED)),
  reason: text('Motivo é requerido', 1024),
});

const entries = crud({
  path: 'activities/bank/entries',
  noun: 'opening balances, payouts and adjustments',
  access: { all: 'activities.closing' },
  addition: 'bank-entries',
  record: bankEntry,
  form: bankEntryForm,
  query: listQuery(['day', 'id'], {
    user_id: optionalId(),
    start_date: optional(periodBound()),
    end_date: optional(periodBound()),
  }),
});

export const bankEntries = {
  list: endpoint({ ...entries.list, access: ['activities.bank.index', 'activities.closing'] }),
  show: entries.show,
  create: entries.create,
  update: entries.update,
  remove: entries.remove,
};

export const hoursBank = {
  list: endpoint({
    method: 'GET',
    path: 'activities/bank',
    summary: 'List the hours bank, a row per user and month',
    access: 'activities.bank.index',
    query: listQuery(
      [
        'timestamp_start',
        'month',
        'user',
        'time_total',
        'time_over',
        'time_extra',
        'time_compensed',
        'time_compensable',
      ],
      activityFilters,
    ),
    exports: ['xlsx', 'csv'],
    response: v.object({ ...page(bankRow).entries, totals: added(BASELINE, v.object(bankFigures)) }),
  }),
  days: endpoint({
    method: 'GET',
    path: 'activities/days',
    summary:
      'Read what each day asked of a user (the caller, by default) and what they worked, for up to a year',
    access: ['activities.timer', 'activities.index', 'activities.bank.index'],
    addition: 'worked-days',
    query: form({
      user_id: optionalId(),
      from: day('Data de Início é requerido'),
      to: day('Data de Fim é requerido'),
    }),
    response: v.object({ user: reference, data: v.array(workedDay) }),
  }),
};
