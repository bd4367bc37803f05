import * as v from 'valibot';
import { DAY, HOUR } from '../../domain/time';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, flag, form, integer, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, done, stamps } from '../core/replies';
import { weekdayHours, weekdayHoursFields } from './weekday-hours';

/** The start of the first policy, which holds for all earlier time and cannot be moved or deleted. */
export const ALWAYS = '1970-01-01';

/** Durations are in seconds, and clock times in seconds after midnight. */
const workPolicy = v.object({
  id: v.number(),
  starts_on: v.string(),
  daily_seconds: v.number(),
  ...weekdayHours,
  commercial_start: v.number(),
  commercial_end: v.number(),
  tolerance: v.number(),
  bank_cap: v.number(),
  bank_months: v.number(),
  debits_short_days: bit,
  carnival: bit,
  corpus_christi: bit,
  ...stamps,
});
export type WorkPolicyRecord = v.InferOutput<typeof workPolicy>;

export const workPolicyForm = form({
  starts_on: day('Início da vigência é requerido'),
  daily_seconds: integer('Informe uma jornada de até 24 horas', 0, DAY),
  ...weekdayHoursFields,
  commercial_start: integer('Informe o início do horário comercial', 0, DAY),
  commercial_end: integer('Informe o fim do horário comercial', 0, DAY),
  tolerance: integer('Informe uma tolerância de até 2 horas', 0, 2 * HOUR),
  bank_cap: integer('Informe um limite de até 24 horas', 0, DAY),
  bank_months: integer('Informe um prazo de 1 a 60 meses', 1, 60),
  debits_short_days: flag(),
  carnival: flag(),
  corpus_christi: flag(),
});

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const timeZoneForm = form({
  time_zone: v.pipe(text('Fuso horário é requerido'), v.check(isTimeZone, 'Fuso horário desconhecido')),
});

export const workPolicies = {
  ...crud({
    path: 'work-policies',
    noun: 'dated work policies',
    access: { all: 'work.policy.update' },
    addition: 'work-calendar',
    record: workPolicy,
    form: workPolicyForm,
    query: listQuery(['starts_on', 'id'], {}),
  }),
  setTimeZone: endpoint({
    method: 'PUT',
    path: 'work-policies/time-zone',
    summary: "Change the company's time zone, while no month is closed",
    access: 'work.policy.update',
    addition: 'work-calendar',
    body: timeZoneForm,
    response: done,
  }),
};
