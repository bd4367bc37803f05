import {
  addDays,
  addMonths,
  daysOf,
  monthOf,
  monthRange,
  parseTypedDay,
  weekday,
  type Day,
  type DayRange,
} from '@shared/domain/calendar';

export const monthAround = (day: Day, offset = 0): DayRange => monthRange(monthOf(addMonths(day, offset)));

/** Monday to Sunday. */
export function weekAround(day: Day): DayRange {
  const from = addDays(day, -((weekday(day) + 6) % 7));
  return { from, to: addDays(from, 6) };
}

export function parseRange(typed: string, today: Day): DayRange | null {
  const [from, to = from] = typed
    .trim()
    .split(/\s+(?:-|a|até)\s+/)
    .map((text) => parseTypedDay(text, today));
  return from && to && from <= to ? { from, to } : null;
}

/** Whole months move by months; any other period by its own length. */
export function shift({ from, to }: DayRange, step: 1 | -1): DayRange {
  const days = daysOf({ from, to });
  if (from !== monthAround(from).from || to !== monthAround(to).to) {
    return { from: addDays(from, step * days.length), to: addDays(to, step * days.length) };
  }
  const months = step * new Set(days.map(monthOf)).size;
  return { from: monthAround(from, months).from, to: monthAround(to, months).to };
}
