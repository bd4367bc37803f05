import * as v from 'valibot';
import { PAYROLL_EVENT_KEYS, type PayrollEvent } from '../../domain/payroll';
import { endpoint } from '../core/endpoint';
import { flag, form, month, optional, optionalId, text, type Optional } from '../core/fields';
import { listQuery, page } from '../core/lists';
import { bit, exportedFile, nullableText, reference } from '../core/replies';

/** An accountant's code for a person or an event. No spreadsheet reads one as a formula. */
export const payrollCode = (): Optional<string> =>
  optional(
    v.pipe(
      text(undefined, 20),
      v.regex(
        /^[a-z\d][a-z\d./-]*$/i,
        'Use só letras, números, ponto, barra e hífen, começando por letra ou número',
      ),
    ),
  );

const forEachEvent = <Suffix extends string, Schema>(suffix: Suffix, schema: Schema) =>
  Object.fromEntries(PAYROLL_EVENT_KEYS.map((event) => [`${event}_${suffix}`, schema])) as Record<
    `${PayrollEvent}_${Suffix}`,
    Schema
  >;

const hoursFormat = v.picklist(['decimal', 'clock'], 'Escolha o formato das horas');

/** Each event has the accountant's code, and says whether it goes into the file. */
const payrollSettings = v.object({
  hours_format: hoursFormat,
  ...forEachEvent('code', nullableText),
  ...forEachEvent('listed', bit),
});
export type PayrollSettings = v.InferOutput<typeof payrollSettings>;

export const payrollSettingsForm = form({
  hours_format: hoursFormat,
  ...forEachEvent('code', payrollCode()),
  ...forEachEvent('listed', flag()),
});

/** One person and event. */
const payrollRow = v.object({
  user_id: v.number(),
  user: reference,
  employee_code: nullableText,
  event: v.picklist(PAYROLL_EVENT_KEYS),
  event_code: nullableText,
  seconds: v.number(),
  /** `seconds` as hours in the chosen format. */
  quantity: v.number(),
  /** For time not worked, the days on which it fell. */
  days: v.array(v.string()),
  /** The month's days from Monday to Saturday that are no holiday, and the others. */
  working_days: v.number(),
  rest_days: v.number(),
});
export type PayrollRow = v.InferOutput<typeof payrollRow>;

const common = { access: 'activities.closing', addition: 'payroll' } as const;

export const payroll = {
  list: endpoint({
    ...common,
    method: 'GET',
    path: 'payroll',
    summary:
      "List a month's payroll events of those who have closed it. The export answers 409 while anyone is pending",
    query: listQuery(['user'], { month: month(), team_id: optionalId() }),
    exports: ['xlsx', 'csv'],
    response: v.object({
      ...page(payrollRow).entries,
      /** Who has not closed the month, though they have records in it or are employed to log hours. */
      pending: v.array(reference),
    }),
  }),
  statement: endpoint({
    ...common,
    method: 'GET',
    path: 'payroll/statement',
    summary: "Print a user's month (the caller's, by default), with its days, totals and balance",
    access: 'activities.bank.index',
    query: form({ month: month(), user_id: optionalId() }),
    response: exportedFile,
  }),
  settings: endpoint({
    ...common,
    method: 'GET',
    path: 'payroll/settings',
    summary: "Read the payroll file's event codes and format of hours",
    response: payrollSettings,
  }),
  saveSettings: endpoint({
    ...common,
    method: 'PUT',
    path: 'payroll/settings',
    summary: "Change the fields sent in the payroll file's settings",
    body: v.partial(payrollSettingsForm),
    response: payrollSettings,
  }),
};
