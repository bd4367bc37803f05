import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { EMPTY_LEDGER, runningIn, startAt, stopAt } from './ledger';

const work = (description: string) => ({
  project_id: 1,
  type_id: 1,
  description,
  names: { project: 'Portal', client: null, type: 'Análise' },
});

it('ends the running activity at the next start, and takes two starts at once as one', () => {
  const ledger = { ...EMPTY_LEDGER, current: { activityId: 7, work: work('A'), start: 1000 } };
  const once = startAt(ledger, work('B'), 2800, ['stop', 'start']);
  expect(startAt(once, work('B'), 2801, ['x', 'y']).entries).toMatchObject([
    { activityId: 7, start: 1000, end: 2800 },
    { activityId: null, start: 2800, end: null },
  ]);
});

it('never has two running, an empty interval or an overlap', async () => {
  const step = fc.record({ wait: fc.nat(4), start: fc.constantFrom('A', 'B', null) });
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    let [ledger, now] = [EMPTY_LEDGER, 1000];
    for (const [index, { wait, start }] of steps.entries()) {
      now += wait;
      ledger = start
        ? startAt(ledger, work(start), now, [`a${index}`, `b${index}`])
        : stopAt(ledger, now, `a${index}`);
      expect(runningIn(ledger)?.work.description ?? null).toBe(start);
    }
    for (const [index, { start, end }] of ledger.entries.entries()) {
      expect(end ?? Infinity).toBeGreaterThan(start);
      expect(end ?? Infinity).toBeLessThanOrEqual(ledger.entries[index + 1]?.start ?? Infinity);
    }
  });
  await fc.assert(property, { seed: 1 });
});
