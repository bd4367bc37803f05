import { expect, test } from 'vitest';
import { entryOf, isFinished } from '@shared/timer/entries';
import { groupByDay } from './days';

const ZONE = 'America/Sao_Paulo';
const activity = (timestamp_start, timestamp_end, more = {}) => ({ timestamp_start, timestamp_end, ...more });
const totals = (activities, since = '2000-01-01') =>
  groupByDay(activities.map((each) => entryOf(each, ZONE)).filter(isFinished), since, ZONE).map(
    ({ day, seconds }) => [day, seconds],
  );

test('an activity that crosses midnight counts in both days', () => {
  const activities = [
    activity('2026-03-31 09:00:00', '2026-03-31 10:00:00'),
    activity('2026-03-31 23:50:00', '2026-04-01 00:10:00'),
  ];
  expect(totals(activities)).toEqual([
    ['2026-04-01', 600],
    ['2026-03-31', 4200],
  ]);
  expect(totals(activities, '2026-04-01')).toEqual([['2026-04-01', 600]]);
});

test('the running activity is not history', () => {
  expect(totals([activity('2026-03-31 09:00:00', null)])).toEqual([]);
});

test('the hour that repeats when clocks go back is counted', () => {
  const exact = { utc_start: '2019-02-17T01:30:00Z', total: 3600 };
  expect(totals([activity('2019-02-16 23:30:00', '2019-02-16 23:30:00', exact)])).toEqual([
    ['2019-02-16', 3600],
  ]);
});
