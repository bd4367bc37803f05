import { addDays, weekday, type Day } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { HOUR } from '@shared/domain/time';
import { insertRecord } from '../../core/records';
import type { Scope } from '../../core/scope';
import { daysAgo, peopleIn } from '../kit/helpers';
import { createRandom } from '../kit/random';

const mondayOf = (day: Day): Day => addDays(day, -((weekday(day) + 6) % 7));

export async function fillCalendar(scope: Scope): Promise<void> {
  const random = createRandom(45);
  await insertRecord(scope, 'holidays', { day: '2020-01-25', name: 'Aniversário da cidade', yearly: 1 });
  const people = await peopleIn(scope, 'admin', 'manager', 'consultant');
  for (const [index, { id: user_id }] of people.entries()) {
    await insertRecord(scope, 'employments', {
      user_id,
      hired_on: daysAgo(scope, random.between(300, 1500)),
      payroll_code: String(101 + index).padStart(4, '0'),
      has_bank: Number(index > 0),
    });
  }

  const [, , first, second, third, partTimer] = idsOf(people);
  if (!first || !second || !third || !partTimer) return;
  await insertRecord(scope, 'user_schedules', {
    user_id: partTimer,
    starts_on: daysAgo(scope, 200),
    daily_seconds: 6 * HOUR,
  });
  const away = (user_id: number, weeksAgo: number, from: number, to = from) => {
    const monday = mondayOf(daysAgo(scope, weeksAgo * 7));
    return { user_id, starts_on: addDays(monday, from), ends_on: addDays(monday, to) };
  };
  await insertRecord(scope, 'absences', { ...away(second, 6, 0, 11), kind: 'vacation' });
  await insertRecord(scope, 'absences', { ...away(third, 3, 1, 2), kind: 'sick_leave' });
  await insertRecord(scope, 'absences', {
    ...away(first, 2, 2),
    kind: 'compensation',
    seconds: 4 * HOUR,
    notes: 'Tarde livre',
  });
  await insertRecord(scope, 'absences', { ...away(first, -3, 0, 4), kind: 'vacation' });
}
