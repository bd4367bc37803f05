import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from './calendar';
import { freeTime, lengthOf } from './free-time';
import { sliceDays } from './overtime';
import { sumOf } from './rows';
import { atClockTime, dayInterval, DEFAULT_ZONE, HOUR, overlapSeconds } from './time';
import { cellOf, planEdit, type GridEntry } from './week-grid';
import { workDay } from './work-policy';

const DAY = '2026-03-10';
const HOURS = { commercial_start: 8 * HOUR, commercial_end: 18 * HOUR };
const bounds = dayInterval(DAY, DEFAULT_ZONE);
const span = (from: number, to: number) => ({
  start: bounds.start + from * HOUR,
  end: bounds.start + to * HOUR,
});
let lastId = 0;
const entry = (row: string, from: number, to: number, running = false) => ({
  id: ++lastId,
  row,
  running,
  placed: false,
  ...span(from, to),
});
const placed = (row: string, from: number, to: number) => ({ ...entry(row, from, to), placed: true });

/** Types in a cell, and answers the plan with the entries that it leaves. */
function type(entries: GridEntry[], row: string, seconds: number, more = {}) {
  const { day } = { day: DAY, ...more };
  const seen = cellOf(entries, row, dayInterval(day, DEFAULT_ZONE)).seconds;
  const edit = { row, day, seen, seconds, hours: HOURS, ...more };
  const plan = planEdit(entries, edit, DEFAULT_ZONE);
  if (plan.action !== 'write') return { plan, edit, after: entries };
  const after = [
    ...entries
      .filter(({ id }) => !plan.removed.includes(id))
      .map((each) => ({ ...each, ...plan.moved.find(({ id }) => id === each.id) })),
    ...plan.created.map((created) => ({ ...created, id: ++lastId, row, running: false })),
  ];
  return { plan, edit, after };
}

const clock = (instant: number) => (instant - bounds.start) / HOUR;
const print = (entries: GridEntry[]) =>
  entries
    .toSorted((a, b) => a.start - b.start)
    .map(({ row, start, end }) => `${row} ${clock(start)}-${clock(end)}`)
    .join(', ');

test.each([
  ['starts with commercial hours', [], 2, 'a 8-10'],
  ['takes the first gap that holds it', [entry('b', 9, 10)], 2, 'b 9-10, a 10-12'],
  ['goes before a running timer', [entry('b', 9, 24, true)], 1, 'a 8-9, b 9-24'],
  ['grows where it is', [placed('a', 9, 10), placed('b', 11, 12)], 2, 'a 9-11, b 11-12'],
  ['pushes what the grid placed', [placed('a', 8, 12.5), placed('b', 12.5, 13.5)], 7, 'a 8-15, b 15-16'],
  ['closes the gaps that the grid left', [placed('b', 12, 14)], 8, 'b 8-10, a 10-18'],
  ['is split around real times', [entry('b', 12, 13)], 7, 'a 8-10, b 12-13, a 13-18'],
  ['shrinks from its end', [placed('a', 8, 10), placed('a', 13, 18)], 1, 'a 8-9'],
  ['keeps a real start', [entry('a', 9, 10), placed('b', 10, 13)], 2, 'a 9-11, b 11-14'],
  ['shortens real night work', [entry('a', 21, 24)], 2, 'a 21-23'],
  ['clears the cell', [entry('a', 9, 10)], 0, ''],
])('a typed duration %s', (_what, entries, hours, expected) => {
  expect(print(type(entries, 'a', hours * HOUR).after)).toBe(expected);
});

test.each([
  ['is longer than commercial hours', [], 10.5],
  ['overfills the day', [placed('a', 8, 12.5), placed('b', 12.5, 16)], 7],
  ['would take real times into the evening', [entry('a', 17, 18)], 6],
  ['would take real times over others', [entry('a', 9, 10), entry('b', 11, 12)], 4],
  ["would join last night's shift", [entry('b', -2, 6)], 10],
])('times are asked for a duration that %s', (_why, entries, hours) => {
  expect(type(entries, 'a', hours * HOUR).plan.action).toBe('ask');
});

test('the times that the person gives replace the cell, and are real', () => {
  const entries = [placed('a', 8, 10), placed('a', 13, 18)];
  const { after, edit } = type(entries, 'a', 11 * HOUR, { times: span(12, 23) });
  expect(after).toMatchObject([{ id: entries[0]!.id, placed: false, ...span(12, 23) }]);
  expect(planEdit(after, edit, DEFAULT_ZONE)).toEqual({ action: 'keep' });
});

test('a cell that was changed elsewhere is refused', () => {
  expect(type([entry('a', 8, 11)], 'a', HOUR, { seen: 0 }).plan).toEqual({
    action: 'refuse',
    reason: expect.stringContaining('somam 03:00'),
  });
});

test('a cell counts its own day, and takes no typing when one duration cannot describe it', () => {
  const cell = (...entries: GridEntry[]) => cellOf(entries, 'a', bounds);
  expect(cell(entry('a', 22, 26))).toMatchObject({ seconds: 2 * HOUR, typable: false });
  expect(cell(entry('a', 8, 9), entry('a', 9, 10))).toMatchObject({ seconds: 2 * HOUR, typable: false });
  expect(cell(entry('a', 8, 24, true))).toMatchObject({ seconds: 0, typable: false });
  expect(cell(entry('a', 22, 24), entry('a', 24, 25))).toMatchObject({ seconds: 2 * HOUR, typable: true });
});

test('any edits keep the typed totals in ordinary hours, and leave real times and their nights alone', async () => {
  const halfHours = (min: number, max: number) => fc.integer({ min, max }).map((count) => (count * HOUR) / 2);
  const property = fc.property(
    // The second and third days have 23 and 25 hours.
    fc.constantFrom(DAY, '2018-11-04', '2018-02-17'),
    fc.record({ commercial_start: halfHours(0, 22), commercial_end: halfHours(24, 47) }),
    fc.array(fc.tuple(halfHours(-8, 48), halfHours(1, 18)), { maxLength: 3 }),
    fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(8 * HOUR))),
    (day, hours, timed, typed) => {
      const at = (seconds: number) => atClockTime(day, seconds, DEFAULT_ZONE);
      const whole = dayInterval(day, DEFAULT_ZONE);
      const commercial = { start: at(hours.commercial_start), end: at(hours.commercial_end) };
      const real = timed.map(([from, length]) => ({
        ...entry('real', 0, 0),
        start: whole.start + from,
        end: whole.start + from + length,
      }));
      // Without `placed`, so that the ledger judges by the clock alone.
      const slices = (all: GridEntry[]) =>
        sliceDays(
          all.map(({ id, row, start, end }) => ({ id, row, start, end })),
          [day, addDays(day, 1)],
          workDay,
          DEFAULT_ZONE,
        );
      const night = sumOf(slices(real), (slice) => slice.night);
      const totals = new Map<string, number>();
      let entries: GridEntry[] = real;
      for (const [row, seconds] of typed) {
        const { plan, edit, after } = type(entries, row, seconds, { day, hours });
        if (plan.action === 'ask') {
          // Between noon and 19:30 no night is near, so room there is always used.
          const afternoon = { start: at(12 * HOUR), end: Math.min(commercial.end, at(19.5 * HOUR)) };
          const others = entries.filter((other) => other.row !== row);
          expect(sumOf(freeTime(afternoon, others), lengthOf)).toBeLessThan(seconds);
          continue;
        }
        entries = after;
        totals.set(row, seconds);
        expect(planEdit(entries, edit, DEFAULT_ZONE)).toEqual({ action: 'keep' });
        for (const [each, total] of totals)
          expect(cellOf(entries, each, whole)).toMatchObject({ seconds: total, typable: true });
      }
      expect(entries.filter((each) => !each.placed)).toEqual(real);
      const sliced = slices(entries);
      expect(sumOf(sliced, (slice) => slice.night)).toBe(night);
      for (const slice of sliced.filter(({ activity }) => activity.row !== 'real')) {
        expect(slice).toMatchObject({ day, overlapping: false, carried: 0 });
        expect(overlapSeconds(slice, commercial)).toBe(slice.seconds);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
