import { addDays, addMonths, type Day } from './calendar';

export const FREQUENCIES = {
  weekly: 'Semanal',
  monthly: 'Mensal',
  quarterly: 'Trimestral',
  yearly: 'Anual',
} as const;
export type Frequency = keyof typeof FREQUENCIES;

const MONTHS = { monthly: 1, quarterly: 3, yearly: 12 };

export interface Schedule {
  frequency: Frequency;
  starts_on: Day;
}

/** Counted from the first, so that a 31st is February's last day and then the 31st again. */
const dueDate = ({ frequency, starts_on }: Schedule, index: number): Day =>
  frequency === 'weekly' ? addDays(starts_on, 7 * index) : addMonths(starts_on, MONTHS[frequency] * index);

/** Every due date up to `last`, after the first `skipped`. */
export function dueDates(schedule: Schedule, last: Day, skipped = 0): Day[] {
  const days: Day[] = [];
  for (let index = skipped; dueDate(schedule, index) <= last; index += 1) days.push(dueDate(schedule, index));
  return days;
}
