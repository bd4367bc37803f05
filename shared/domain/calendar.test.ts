import { expect, test } from 'vitest';
import { daysOf, defaultPeriod, monthRange } from './calendar';
import { nationalHolidays } from './holidays';
import { workDay } from './work-policy';

test.for([
  [2026, [21, 20, 22, 20, 20, 22, 23, 21, 21, 21, 19, 22]],
  [2027, [20, 20, 22, 21, 21, 22, 22, 22, 21, 20, 20, 23]],
] as const)('the business days of %d', ([year, counts]) => {
  const months = counts.map((_, index) => `${year}-${String(index + 1).padStart(2, '0')}`);
  const businessDays = (month: string) =>
    daysOf(monthRange(month)).filter((day) => workDay(day).kind === 'business');
  expect(months.map((month) => businessDays(month).length)).toEqual(counts);
});

test.for(['1981-04-17', '2008-03-21', '2024-03-29', '2038-04-23', '2049-04-16'])(
  'Good Friday is %s',
  (day) => {
    expect(nationalHolidays(Number(day.slice(0, 4)))).toContainEqual({ day, name: 'Sexta-feira Santa' });
  },
);

test('20 November is a holiday from 2024', () => {
  expect([workDay('2023-11-20').kind, workDay('2024-11-20').kind]).toEqual(['business', 'rest']);
});

test('lists open on the previous month until the 15th', () => {
  expect(defaultPeriod('2026-01-14')).toEqual({ from: '2025-12-01', to: '2025-12-31' });
  expect(defaultPeriod('2028-02-15')).toEqual({ from: '2028-02-01', to: '2028-02-29' });
});
