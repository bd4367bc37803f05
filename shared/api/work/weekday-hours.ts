import * as v from 'valibot';
import { DAY } from '../../domain/time';
import { WEEKDAY_FIELDS, type WeekdayField } from '../../domain/work-policy';
import { added, type Added } from '../core/additions';
import { integer } from '../core/fields';
import { nullableNumber } from '../core/replies';

const forEachWeekday = <Schema extends v.GenericSchema>(
  schema: Schema,
): Record<WeekdayField, Added<Schema>> =>
  Object.fromEntries(WEEKDAY_FIELDS.map((field) => [field, added('weekday-hours', schema)])) as never;

/** The seconds that one weekday expects. Null means `daily_seconds` from Monday to Friday, and none at the weekend. */
export const weekdayHours = forEachWeekday(nullableNumber);

export const weekdayHoursFields = forEachWeekday(
  v.nullable(integer('Informe uma jornada de até 24 horas', 0, DAY)),
);
