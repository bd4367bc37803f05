import * as v from 'valibot';
import { DAY } from '../../domain/time';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { day, flag, form, integer, optional } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, nullableText, reference } from '../core/replies';
import { payrollCode } from './payroll';
import { weekdayHours, weekdayHoursFields } from './weekday-hours';

/** The person's own hours from a day on. A null `daily_seconds` goes back to the company's. */
export const personalSchedule = v.object({
  starts_on: v.string(),
  daily_seconds: nullableNumber,
  ...weekdayHours,
});

/** Every internal user has one, under the user's id. */
const employment = v.object({
  ...reference.entries,
  active: bit,
  hired_on: nullableText,
  left_on: nullableText,
  has_bank: bit,
  /** Excess before it is HE. Null, the default, counts every day toward the bank. */
  bank_starts_on: nullableText,
  /** The person's code at the accountant's. */
  payroll_code: added('payroll', nullableText),
  schedules: v.array(personalSchedule),
});
export type Employment = v.InferOutput<typeof employment>;

const schedule = form({
  starts_on: day('Início da vigência é requerido'),
  daily_seconds: v.nullable(integer('Informe uma jornada de até 24 horas', 0, DAY)),
  ...weekdayHoursFields,
});

export const employmentForm = form({
  hired_on: optional(day()),
  left_on: optional(day()),
  has_bank: flag(),
  bank_starts_on: optional(day()),
  payroll_code: added('payroll', payrollCode()),
  schedules: v.pipe(
    v.array(schedule),
    v.maxLength(100, 'Use no máximo 100 jornadas'),
    v.check(
      (rows) => new Set(rows.map((row) => row.starts_on)).size === rows.length,
      'Duas jornadas começam no mesmo dia',
    ),
  ),
});

const { list, show, update } = crud({
  path: 'employments',
  noun: "users' hire, leaving and bank dates and own daily hours",
  access: { all: 'activities.closing' },
  addition: 'work-calendar',
  record: employment,
  form: employmentForm,
  query: listQuery(['name', 'id'], { active: v.optional(flag()) }),
});

export const employments = { list, show, update };
