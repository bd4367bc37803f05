import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dayInterval,
  DEFAULT_ZONE,
  isDateTime,
  endAtClock,
  parseTypedWallTime,
  periodEnd,
  splitAtMidnight,
  toInstant,
  toIso,
  toWallTime,
} from './time';

const instants = fc.integer({ min: 1_400_000_000, max: 1_900_000_000 });
const zones = fc.constantFrom(DEFAULT_ZONE, 'America/Manaus', 'Europe/Lisbon', 'Asia/Kolkata', 'UTC');

test('a wall time is what Intl shows, and reads back to the same clock', async () => {
  await fc.assert(
    fc.property(instants, zones, (instant, timeZone) => {
      const wall = toWallTime(instant, timeZone);
      expect(wall).toBe(new Date(instant * 1000).toLocaleString('sv-SE', { timeZone }));
      expect(toWallTime(toInstant(wall, timeZone), timeZone)).toBe(wall);
      expect(toInstant(toIso(instant), timeZone)).toBe(instant);
    }),
    { seed: 1 },
  );
});

test('splitting at midnight neither gains nor loses a second', async () => {
  await fc.assert(
    fc.property(instants, fc.integer({ min: 1, max: 500_000 }), zones, (start, length, zone) => {
      const pieces = splitAtMidnight({ start, end: start + length }, zone);
      expect(pieces.reduce((sum, piece) => sum + piece.end - piece.start, 0)).toBe(length);
      for (const { day, end } of pieces) expect(toWallTime(end - 1, zone)).toContain(day);
    }),
    { seed: 2 },
  );
});

test.for([
  ['2018-11-04', 23],
  ['2019-02-16', 25],
  ['2026-12-25', 24],
] as const)('%s has %d hours in São Paulo', ([day, hours]) => {
  const { start, end } = dayInterval(day, DEFAULT_ZONE);
  expect(end - start).toBe(hours * 3600);
  expect(periodEnd(`${day} 23:59:59`, DEFAULT_ZONE)).toBe(end);
});

test.for(['2026-02-30 09:00:00', '2026-03-10 24:00:00', '0226-03-10 09:00:00', '2026-03-10', 'agora'])(
  '%s is no date-time',
  (text) => {
    expect(isDateTime(text)).toBe(false);
  },
);

test.for([
  ['5/3/2026 9h30', '2026-03-05 09:30:00'],
  ['05032026 0930', '2026-03-05 09:30:00'],
  [' 05/03/26, 09:30:15 ', '2026-03-05 09:30:15'],
  ['5/3 9h30', '2027-03-05 09:30:00'],
  ['31.12 23:00', '2027-12-31 23:00:00'],
  ['29/2 09:00', null],
  ['31/04/2026 09:00', null],
  ['05/03/2026 9:75', null],
] as const)('typed "%s" is %s', ([typed, wall]) => {
  expect(parseTypedWallTime(typed, '2027-01-02')).toBe(wall);
});

test.for([
  ['22:00:00', '02:00:00', '2027-01-01'],
  ['18:00:00', '10:00:00', '2027-01-01'],
  ['22:00:00', '23:00:00', '2026-12-31'],
  ['00:30:00', '23:00:00', '2026-12-31'],
  // These are slips, which the form then refuses, and no work of 23 or 24 hours.
  ['10:00:00', '09:00:00', '2026-12-31'],
  ['10:00:00', '10:00:00', '2026-12-31'],
] as const)('from %s on 31/12/2026, an end typed as %s is on %s', ([start, clock, day]) => {
  expect(endAtClock(`2026-12-31 ${start}`, clock)).toBe(`${day} ${clock}`);
});
