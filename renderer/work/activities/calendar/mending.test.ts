import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, toInstant, toWallTime } from '@shared/domain/time';
import { overlapsOf } from '@shared/domain/timeline';
import { inverseOf, withEdits, type TimeEntry } from '@shared/timer/entries';
import { unclassifiedWork } from '@shared/timer/state';
import { layOutDay, stretchOf } from './days';
import { dragged } from './gestures';
import { fillOf, trimOf } from './mending';

const NOW = 12 * HOUR;
const entry = (id: number, from: number, to: number | null, locked = false): TimeEntry => ({
  id,
  uuid: null,
  work: unclassifiedWork(`Atividade ${id}`),
  start: from * HOUR,
  end: to === null ? null : to * HOUR,
  locked,
});
const isOpen = ({ locked }: TimeEntry) => !locked;
const hoursOf = (entries: TimeEntry[]) => entries.map(({ start, end }) => [start / HOUR, end && end / HOUR]);
const overlapsIn = (entries: TimeEntry[]) => overlapsOf(entries.map((each) => stretchOf(each, NOW)));

function trimmed(entries: TimeEntry[]) {
  const edits = trimOf(overlapsIn(entries)[0]!, isOpen, NOW)?.edits('new');
  return edits && hoursOf(withEdits(entries, edits));
}

test('the earlier activity gives way, unless it is frozen', () => {
  expect(trimmed([entry(1, 8, 10), entry(2, 9, 11)])).toEqual([
    [8, 9],
    [9, 11],
  ]);
  expect(trimmed([entry(1, 8, 10, true), entry(2, 9, 11)])).toEqual([
    [8, 10],
    [10, 11],
  ]);
  expect(trimmed([entry(1, 8, 10), entry(2, 8, 10)])).toEqual([
    [8, 9],
    [9, 10],
  ]);
  expect(trimmed([entry(1, 8, null), entry(2, 9, 10)])).toEqual([
    [10, null],
    [9, 10],
    [8, 9],
  ]);
  expect(trimmed([entry(1, 8, 11, true), entry(2, 9, 10)])).toBeUndefined();
  expect(trimmed([entry(1, 8, null), entry(2, 11, 13)])).toBeUndefined();
});

test('trimming keeps every second once, leaves frozen hours alone, and can be undone', async () => {
  const times = fc.tuple(fc.nat(6), fc.integer({ min: 1, max: 5 }), fc.boolean());
  const held = (entries: TimeEntry[]) =>
    Array.from({ length: 24 }, (_, half) => (half * HOUR) / 2).map(
      (instant) => entries.filter(({ start, end }) => start <= instant && instant < (end ?? NOW)).length,
    );
  const property = fc.property(
    times,
    times,
    fc.boolean(),
    ([a, aLength, aLocked], [b, bLength, bLocked], runs) => {
      const before = [
        entry(1, a, a + aLength, aLocked),
        runs ? entry(2, b, null) : entry(2, b, b + bLength, bLocked),
      ];
      const [overlap] = overlapsIn(before);
      fc.pre(overlap !== undefined);
      const edits = trimOf(overlap, isOpen, NOW)?.edits('new');
      expect(edits !== undefined || before.some(({ locked }) => locked)).toBe(true);
      if (!edits) return;
      const after = withEdits(before, edits);
      expect(held(after)).toEqual(held(before).map((count) => Math.min(count, 1)));
      expect(after.filter(({ locked }) => locked)).toEqual(before.filter(({ locked }) => locked));
      expect(hoursOf(withEdits(after, inverseOf(edits)))).toEqual(hoursOf(before));
    },
  );
  await fc.assert(property, { seed: 21, numRuns: 300 });
});

test('a gap is filled by the activity before it, or else by the one after', () => {
  const gap = { start: 9 * HOUR, end: 10 * HOUR };
  const filled = (entries: TimeEntry[]) =>
    hoursOf(withEdits(entries, fillOf(gap, entries, isOpen)?.edits('new') ?? []));
  expect(filled([entry(1, 8, 9), entry(2, 10, 11)])).toEqual([
    [8, 10],
    [10, 11],
  ]);
  expect(filled([entry(1, 8, 9, true), entry(2, 10, null)])).toEqual([
    [8, 9],
    [9, null],
  ]);
  expect(fillOf(gap, [entry(1, 7, 8)], isOpen)).toBeUndefined();
});

test('an edge cannot pass the other one, and a timer only moves its start, up to the present', () => {
  const magnets = { edges: [], reach: 0, step: 15 * MINUTE };
  const drag = (moved: TimeEntry, grip: 'start' | 'end' | 'whole', hours: number) => {
    const { start, end } = dragged(stretchOf(moved, NOW), grip, hours * HOUR, magnets);
    return [start / HOUR, end / HOUR];
  };
  expect(drag(entry(1, 8, 9), 'end', -3)).toEqual([8, 8.25]);
  expect(drag(entry(1, 8, 9), 'start', 3)).toEqual([8.75, 9]);
  expect(drag(entry(1, 8, null), 'whole', -1)).toEqual([7, 12]);
  expect(drag(entry(1, 8, null), 'start', 9)).toEqual([11.75, 12]);
  expect(
    dragged(stretchOf({ ...entry(1, 0, null), start: NOW + 40 }, NOW), 'start', -40, magnets).start,
  ).toBe(NOW);
});

test('days are cut at the company’s midnight, also when its clocks change', () => {
  const zone = 'America/New_York';
  const [start, end] = [toInstant('2026-03-07 22:00:00', zone), toInstant('2026-03-08 04:00:00', zone)];
  const night = stretchOf({ ...entry(1, 0, 0), start, end }, end);
  const [first, second] = ['2026-03-07', '2026-03-08'].map((day) =>
    layOutDay(day, undefined, [night], end, zone),
  );
  expect([first!.seconds / HOUR, second!.seconds / HOUR]).toEqual([2, 3]);
  expect(toWallTime(second!.pieces[0]!.start, zone)).toBe('2026-03-08 00:00:00');
});
