import { WEEKDAY_NAMES } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { WEEKDAY_FIELDS, type WeekdayHours } from '@shared/domain/work-policy';

export const FROM_MONDAY = [1, 2, 3, 4, 5, 6, 0] as const;

/** The weekdays with hours of their own, as in `Sex 08:00, Sáb 04:00`. */
export const describeWeekdays = (hours: WeekdayHours): string =>
  FROM_MONDAY.flatMap((dayOfWeek) => {
    const seconds = hours[WEEKDAY_FIELDS[dayOfWeek]] ?? null;
    return seconds === null ? [] : `${WEEKDAY_NAMES[dayOfWeek]?.slice(0, 3)} ${formatExactly(seconds)}`;
  }).join(', ');
