import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, overlapSeconds, type Interval } from './time';
import { forMoving, gapsOf, inLanes, overlapsOf, snap, stepFrom } from './timeline';

const span = (from: number, to: number) => ({ start: from * HOUR, end: to * HOUR });
const QUARTER = 15 * MINUTE;
const intervals = fc.array(
  fc
    .tuple(fc.nat(80), fc.integer({ min: 1, max: 15 }))
    .map(([start, length]) => ({ start: start * QUARTER, end: (start + length) * QUARTER })),
  { maxLength: 8 },
);
const holding = (all: Interval[], instant: number) =>
  all.filter(({ start, end }) => start <= instant && instant < end);
const QUARTERS = Array.from({ length: 96 }, (_, index) => index * QUARTER);

test.each([
  ['an empty day lacks its expected hours, not all the commercial ones', 8, 24, [], [span(8, 16)]],
  [
    'each gap is cut to what is lacking, next to its neighbour',
    1,
    24,
    [span(10, 12), span(13, 16)],
    [span(9, 10), span(12, 13), span(16, 17)],
  ],
  ['a complete day has only its breaks', 0, 24, [span(9, 12), span(13, 18)], [span(12, 13)]],
  ['a long pause before night work is no gap', 0, 24, [span(8, 16), span(21, 23)], []],
  ['a break outside commercial hours is one', 0, 24, [span(18, 19), span(19.5, 21)], [span(19, 19.5)]],
  ['today ends at the present', 6, 11, [span(8, 10)], [span(10, 11)]],
  ['the future has none', 8, -5, [], []],
  ['a few minutes are none', 0, 24, [span(8, 9), span(9.05, 16)], []],
])('%s', (_name, lacking, now, busy, gaps) => {
  expect(gapsOf({ past: span(0, now), commercial: span(8, 18), lacking: lacking * HOUR }, busy)).toEqual(
    gaps,
  );
});

test('overlaps are exactly the time held more than once, and no gap or lane covers an activity', async () => {
  const property = fc.property(intervals, fc.nat(8), (busy, lacking) => {
    const overlaps = overlapsOf(busy);
    const gaps = gapsOf({ past: span(0, 24), commercial: span(8, 18), lacking: lacking * HOUR }, busy);
    for (const instant of QUARTERS) {
      const count = holding(busy, instant).length;
      expect(holding(overlaps, instant)).toHaveLength(count < 2 ? 0 : (count * (count - 1)) / 2);
      expect(holding(gaps, instant).length).toBeLessThanOrEqual(count === 0 ? 1 : 0);
    }
    const placed = inLanes(busy);
    expect(placed).toHaveLength(busy.length);
    for (const one of placed) {
      const beside = placed.filter((other) => other !== one && overlapSeconds(one, other) > 0);
      expect(one.lane).toBeLessThan(beside.length === 0 ? 1 : one.lanes);
      expect(beside.filter(({ lane, lanes }) => lane === one.lane || lanes !== one.lanes)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 21, numRuns: 40 });
});

test('a time goes to a near edge to the second, and otherwise to a round time', () => {
  const edge = 10 * HOUR + 7 * MINUTE + 23;
  const magnets = { edges: [edge], reach: 8 * MINUTE, step: QUARTER };
  expect(snap(10 * HOUR + MINUTE, magnets)).toBe(edge);
  expect(snap(10 * HOUR - 2 * MINUTE, magnets)).toBe(10 * HOUR);
  expect(snap(9 * HOUR + 3 * MINUTE, forMoving(HOUR, magnets))).toBe(edge - HOUR);
  expect(stepFrom(10 * HOUR, 1, magnets)).toBe(edge);
  expect(stepFrom(edge, 1, magnets)).toBe(10.25 * HOUR);
  expect(stepFrom(edge, -1, magnets)).toBe(10 * HOUR);
  expect(stepFrom(10 * HOUR, -1, magnets)).toBe(9.75 * HOUR);
});
