// The rules alone, with no server, so that many more cases fit than in hours-properties.test.ts.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysOf } from '@shared/domain/calendar';
import { sliceDays } from '@shared/domain/overtime';
import { DEFAULT_ZONE } from '@shared/domain/time';
import { companyDay, DEFAULT_POLICY, personDay } from '@shared/domain/work-policy';
import { weekFields } from '../../support/hours-story';
import { naiveHours } from '../../support/naive-hours';

const TICK = 300;
const DAYS = daysOf({ from: '2026-03-12', to: '2026-03-19' });
const MIDNIGHT = Date.parse(`${DAYS[0]}T00:00:00-03:00`) / 1000;

const hours = (max: number) => fc.nat(max).map((n) => n * 3600);
const nearAnHour = (max: number) =>
  fc.tuple(hours(max), fc.constantFrom(0, 0, 0, 300, 600, 900)).map(([a, b]) => a + b);
const day = fc.constantFrom(...DAYS);

const story = fc.noBias(
  fc.record({
    spans: fc.array(fc.tuple(nearAnHour(5 * 24), fc.oneof(nearAnHour(4), nearAnHour(10), nearAnHour(30))), {
      minLength: 3,
      maxLength: 12,
    }),
    daily: hours(9),
    week: fc.dictionary(fc.constantFrom('0', '1', '5', '6'), hours(9)),
    cap: hours(3),
    tolerance: fc.constantFrom(0, 600),
    holidays: fc.array(day, { maxLength: 2 }),
    absent: fc.tuple(day, fc.option(hours(4))),
    hasBank: fc.constantFrom(true, true, true, false),
    bankStart: fc.option(day, { freq: 2 }),
  }),
);

test('each second of excess or of rest-day work is BH or HE once, whichever days are sliced together', async () => {
  const property = fc.asyncProperty(story, async (s) => {
    const work = s.spans.map(([at, length], id) => ({
      id,
      start: MIDNIGHT + at,
      end: MIDNIGHT + at + (length || TICK),
    }));
    const [absentOn, seconds] = s.absent;
    const policy = {
      ...DEFAULT_POLICY,
      ...weekFields(s.week),
      daily_seconds: s.daily,
      bank_cap: s.cap,
      tolerance: s.tolerance,
    };
    const company = {
      policies: [{ ...policy, starts_on: '0' }],
      holidays: s.holidays.map((on) => ({ day: on, name: 'Folga', yearly: 0 })),
    };
    const calendar = (on: string) =>
      personDay(companyDay(on, company), {
        hired_on: null,
        left_on: null,
        tracked_from: '0',
        debits_from: '0',
        has_bank: Number(s.hasBank),
        bank_starts_on: s.bankStart,
        schedules: [],
        absences: [{ starts_on: absentOn, ends_on: absentOn, kind: 'other', seconds }],
      });
    const naiveCalendar = {
      ...s,
      policies: [{ ...s, from: '0', debits: false, commercial: [8, 18] }],
      absences: [{ from: absentOn, to: absentOn, seconds, compensation: false }],
      own: null,
      hired: null,
      left: null,
    };
    const naive = naiveHours(work, () => naiveCalendar, TICK).slices.toSorted((a, b) =>
      a.day.localeCompare(b.day),
    );

    const together = sliceDays(work, DAYS, calendar, DEFAULT_ZONE);
    expect(
      together.map((slice) => ({
        ...slice,
        activity: slice.activity.id,
        overlapping: Number(slice.overlapping),
      })),
    ).toMatchObject(naive);
    expect(DAYS.flatMap((on) => sliceDays(work, [on], calendar, DEFAULT_ZONE))).toEqual(together);
  });
  await fc.assert(property, { seed: 17, numRuns: 500 });
});
