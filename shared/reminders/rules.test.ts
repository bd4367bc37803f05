import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../domain/time';
import { DEFAULT_PREFERENCES } from '../preferences';
import { dueReminders, type Situation } from './rules';

const at = (hours: number) => hours * HOUR;
const duty = {
  day: '2026-03-10',
  expected: at(8),
  isPartial: false,
  commercial: { start: at(8), end: at(18) },
};
const kinds = (changes: Partial<Situation>) =>
  dueReminders(
    { now: at(10), duty, worked: 0, runningSince: null, stoppedSince: 0, ...changes },
    DEFAULT_PREFERENCES,
  ).map(({ kind }) => kind);

test.each<[string, Partial<Situation>, string[]]>([
  ['29 minutes into the day', { now: at(8) + 29 * MINUTE }, []],
  ['30 minutes into the day', { now: at(8.5) }, ['idle']],
  ['just stopped', { stoppedSince: at(9.75) }, []],
  ['after hours', { now: at(18) }, []],
  ['a morning that may be the absence', { duty: { ...duty, expected: at(4), isPartial: true } }, []],
  [
    'the afternoon of that day',
    { now: at(14), duty: { ...duty, expected: at(4), isPartial: true } },
    ['idle'],
  ],
  ['five hours running', { now: at(13), runningSince: at(8), worked: at(5) }, ['long']],
  ['eight hours worked', { now: at(17), worked: at(8) }, ['target']],
])('%s', (_name, changes, expected) => expect(kinds(changes)).toEqual(expected));

const clock = fc.integer({ min: 0, max: at(24) });
const situations = fc.record({
  now: clock,
  duty: fc.option(
    fc
      .record({ expected: fc.constantFrom(0, at(4), at(8)), isPartial: fc.boolean() })
      .map((changes) => ({ ...duty, ...changes })),
  ),
  worked: fc.integer({ min: 0, max: at(12) }),
  runningSince: fc.option(clock, { freq: 2 }),
  stoppedSince: clock,
});
const choices = fc
  .record({
    remindsIdle: fc.boolean(),
    remindsLongTimer: fc.boolean(),
    remindsTarget: fc.boolean(),
    idleMinutes: fc.integer({ min: 1, max: 120 }),
    longTimerHours: fc.integer({ min: 1, max: 12 }),
  })
  .map((changes) => ({ ...DEFAULT_PREFERENCES, ...changes }));
const SEEDED = { seed: 5, numRuns: 1000 };

test('nothing is said that is turned off, and a day that expects nothing hears only of a long timer', async () => {
  const property = fc.property(situations, choices, (situation, chosen) => {
    const expects = Boolean(situation.duty?.expected);
    const isWorkTime = situation.now >= at(8) && situation.now < at(18);
    const allowed = {
      idle: chosen.remindsIdle && expects && isWorkTime && situation.runningSince === null,
      long: chosen.remindsLongTimer && situation.runningSince !== null,
      target: chosen.remindsTarget && expects,
    };
    const due = dueReminders(situation, chosen).map(({ kind }) => kind);
    expect(due.filter((kind) => !allowed[kind])).toEqual([]);
    expect(due.includes('idle') && due.includes('target')).toBe(false);
  });
  await fc.assert(property, SEEDED);
});

test('time passing alone never makes the same reminder new', async () => {
  const property = fc.property(situations, choices, clock, (situation, chosen, now) => {
    const both = [...dueReminders(situation, chosen), ...dueReminders({ ...situation, now }, chosen)];
    expect(new Set(both.map(({ key }) => key)).size).toBe(new Set(both.map(({ kind }) => kind)).size);
  });
  await fc.assert(property, SEEDED);
});
