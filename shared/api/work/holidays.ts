import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { day, flag, form, integer, text } from '../core/fields';
import { listQuery, page, pagingFields } from '../core/lists';
import { bit, nullableNumber, reference, stamps } from '../core/replies';

/** A yearly one repeats from its first year on. */
export const holiday = v.object({ ...reference.entries, day: v.string(), yearly: bit, ...stamps });
export type CompanyHoliday = v.InferOutput<typeof holiday>;

export const holidayForm = form({ name: text('Nome é requerido'), day: day(), yearly: v.optional(flag()) });

/** `holiday_id` is set on the company's own. An optional one is `observed` only where the policy says so. */
const calendarDay = v.object({
  day: v.string(),
  name: v.string(),
  origin: v.picklist(['national', 'optional', 'company']),
  observed: v.boolean(),
  holiday_id: nullableNumber,
});
export type CalendarHoliday = v.InferOutput<typeof calendarDay>;

export const holidays = {
  ...crud({
    path: 'holidays',
    noun: "company's own holidays",
    access: { all: 'work.policy.update' },
    addition: 'work-calendar',
    record: holiday,
    form: holidayForm,
    query: listQuery(['day', 'name', 'id'], {}),
  }),
  ofYear: endpoint({
    method: 'GET',
    path: 'holidays/calendar',
    summary: "List a year's holidays: national, optional and the company's",
    access: 'signed-in',
    addition: 'work-calendar',
    query: form({ ...pagingFields, year: integer('Ano inválido', 1970, 2199) }),
    response: page(calendarDay),
  }),
};
