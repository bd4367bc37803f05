import { expect, test } from 'vitest';
import { formatDuration } from './duration';
import { sliceDays } from './overtime';
import { DEFAULT_ZONE, toInstant } from './time';
import { workDay } from './work-policy';

function slices(day: string, spans: readonly string[]) {
  const activities = spans.map((span, id) => {
    const [start, end] = span.split('-').map((clock) => toInstant(`${day} ${clock}`, DEFAULT_ZONE));
    return { id, start, end };
  });
  return sliceDays(activities, [day], workDay, DEFAULT_ZONE);
}

test.for([
  ['2026-03-10', ['09:00-17:08'], '08:08 00:00 00:00'],
  ['2026-03-10', ['09:00-17:10'], '08:10 00:00 00:00'],
  ['2026-03-10', ['09:00-17:11'], '08:11 00:11 00:00'],
  ['2026-03-10', ['08:00-19:30'], '11:30 02:00 01:30'],
  ['2026-03-10', ['09:00-17:00', '10:00-12:00'], '10:00 00:00 00:00'],
  ['2026-04-21', ['09:00-12:00'], '03:00 00:00 03:00'],
  ['2026-03-14', ['09:00-09:05'], '00:05 00:00 00:05'],
] as const)('%s %j gives total, BH and HE of %s', ([day, spans, expected]) => {
  const sum = (figure: string) => slices(day, spans).reduce((total, slice) => total + slice[figure], 0);
  expect(['seconds', 'bank', 'extra'].map((figure) => formatDuration(sum(figure), 'minutes')).join(' ')).toBe(
    expected,
  );
});

test("the excess is the day's last seconds and, in an overlap, the earlier activity's", () => {
  expect(slices('2026-03-10', ['17:00-23:00', '09:00-18:00'])).toMatchObject([
    { activity: { id: 1 }, bank: 3600, extra: 0, commercial: 9 * 3600, night: 0, overlapping: true },
    { activity: { id: 0 }, bank: 3600, extra: 4 * 3600, commercial: 3600, night: 3600, covered: 5 * 3600 },
  ]);
});
