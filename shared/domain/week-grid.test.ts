import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayInterval, DEFAULT_ZONE, HOUR, overlapSeconds } from './time';
import { cellOf, planEdit, type GridEntry } from './week-grid';

const DAY = '2026-03-10';
const bounds = dayInterval(DAY, DEFAULT_ZONE);
const span = (from: number, to: number) => ({
  start: bounds.start + from * HOUR,
  end: bounds.start + to * HOUR,
});
const entry = (row: string, from: number, to: number, running = false) => ({
  id: 1,
  row,
  running,
  ...span(from, to),
});

function plan(entries: GridEntry[], hours: number, seen = cellOf(entries, 'a', bounds).seconds) {
  const edit = { row: 'a', day: DAY, seen, seconds: hours * HOUR, commercialStart: 8 * HOUR };
  return planEdit(entries, edit, DEFAULT_ZONE);
}

test.each([
  ['at the start of commercial hours', [], 2, span(8, 10)],
  ['in the first gap that holds it', [entry('b', 9, 10), entry('b', 12, 13)], 2, span(10, 12)],
  ['earlier, rather than past midnight', [], 20, span(4, 24)],
  ['after what came from the day before', [entry('b', -2, 9)], 1, span(9, 10)],
  ['before a running timer', [entry('b', 9, 24, true)], 2, span(7, 9)],
])('a new duration goes %s', (_where, entries, hours, expected) => {
  expect(plan(entries, hours)).toEqual({ action: 'create', span: expected });
});

test('a change moves the end, and the whole activity only to avoid a new overlap', () => {
  const entries = [entry('a', 9, 10), entry('b', 11, 12)];
  expect(plan(entries, 2)).toMatchObject({ action: 'move', span: span(9, 11) });
  expect(plan(entries, 4)).toMatchObject({ action: 'move', span: span(12, 16) });
  expect(plan([entry('a', 9, 12), entry('b', 9, 12)], 1)).toMatchObject({ span: span(9, 10) });
  expect(plan(entries, 0)).toEqual({ action: 'remove', id: 1 });
});

test('what does not fit, or was changed elsewhere, is refused with the reason', () => {
  expect(plan([entry('b', 10, 14)], 11)).toMatchObject({
    reason: expect.stringContaining('livre é de 10:00'),
  });
  expect(plan([entry('a', 8, 11)], 1, 0)).toMatchObject({ reason: expect.stringContaining('somam 03:00') });
});

test('a cell counts its own day, and takes no typing when one duration cannot describe it', () => {
  const cell = (...entries: GridEntry[]) => cellOf(entries, 'a', bounds);
  expect(cell(entry('a', 22, 26))).toMatchObject({ seconds: 2 * HOUR, typable: false });
  expect(cell(entry('a', 8, 9), entry('a', 9, 10))).toMatchObject({ seconds: 2 * HOUR, typable: false });
  expect(cell(entry('a', 8, 24, true))).toMatchObject({ seconds: 0, typable: false });
  expect(cell(entry('a', 22, 24), entry('a', 24, 25))).toMatchObject({ seconds: 2 * HOUR, typable: true });
});

test('any edits leave the typed totals, inside the day, with no overlap, and are safe to repeat', async () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(12 * HOUR)));
  // The second and third days have 23 and 25 hours.
  const days = fc.constantFrom(DAY, '2018-11-04', '2018-02-17');
  const property = fc.property(days, edits, (day, typed) => {
    const whole = dayInterval(day, DEFAULT_ZONE);
    let entries: GridEntry[] = [];
    for (const [id, [row, seconds]] of typed.entries()) {
      const edit = {
        row,
        day,
        seconds,
        seen: cellOf(entries, row, whole).seconds,
        commercialStart: 8 * HOUR,
      };
      const result = planEdit(entries, edit, DEFAULT_ZONE);
      if (result.action === 'refuse') continue;
      if ('id' in result) entries = entries.filter((each) => each.id !== result.id);
      if ('span' in result) {
        expect(entries.filter((other) => overlapSeconds(other, result.span) > 0)).toEqual([]);
        entries.push({ id, row, running: false, ...result.span });
      }
      expect(cellOf(entries, row, whole)).toMatchObject({ seconds, typable: true });
      expect(planEdit(entries, edit, DEFAULT_ZONE)).toEqual({ action: 'keep' });
    }
  });
  await fc.assert(property, { seed: 7 });
});
