import { SATURDAY, SUNDAY, weekday, type Day } from './calendar';
import { nationalHolidays } from './holidays';
import { HOUR, MINUTE } from './time';

/** Every figure is in seconds; clock times count from midnight. */
export interface WorkPolicy {
  dailySeconds: number;
  commercialStart: number;
  commercialEnd: number;
  tolerance: number;
  bankCap: number;
}

export const DEFAULT_POLICY: WorkPolicy = {
  dailySeconds: 8 * HOUR,
  commercialStart: 8 * HOUR,
  commercialEnd: 18 * HOUR,
  tolerance: 10 * MINUTE,
  bankCap: 2 * HOUR,
};

/** `rest` is a Sunday or a holiday, which payroll pays differently from a Saturday. */
export type DayKind = 'business' | 'saturday' | 'rest';

/** What one day asks of one person. */
export interface WorkDay {
  day: Day;
  kind: DayKind;
  expected: number;
  policy: WorkPolicy;
}

function dayKind(day: Day): DayKind {
  const isHoliday = nationalHolidays(Number(day.slice(0, 4))).some((holiday) => holiday.day === day);
  if (isHoliday || weekday(day) === SUNDAY) return 'rest';
  return weekday(day) === SATURDAY ? 'saturday' : 'business';
}

export function workDay(day: Day, policy: WorkPolicy = DEFAULT_POLICY): WorkDay {
  const kind = dayKind(day);
  return { day, kind, expected: kind === 'business' ? policy.dailySeconds : 0, policy };
}
