import { expect, onTestFinished, test, vi } from 'vitest';
import { absences } from '@shared/api/work/absences';
import { HOUR } from '@shared/domain/time';
import { DEFAULT_PREFERENCES } from '@shared/preferences';
import { dueReminders } from '@shared/reminders/rules';
import { Today } from '@shared/reminders/today';
import { INTERNAL_WORK } from '../../support/builders';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { startTestServer } from '../../support/test-server';

const work = {
  ...INTERNAL_WORK,
  description: 'Plantão',
  names: { project: 'Interno', client: null, type: 'Análise' },
};
const goTo = (time: string) => vi.setSystemTime(new Date(`${time}-03:00`));

async function setUp(specOnly = false) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-04-19T23:00:00-03:00') });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startTestServer({ specOnly });
  onTestFinished(server.stop);
  const ana = await server.signedIn('consultant');
  const computer = await new SimulatedComputer(server.url).signIn(ana);
  const disk = new Map<string, unknown>();
  const storage = {
    read: (key: string) => disk.get(key),
    write: (key: string, value: unknown) => void disk.set(key, value),
  };
  /** As after a fresh launch, so that only what was saved is known. */
  const at = async (time: string) => {
    goTo(time);
    const today = new Today({ ...computer.client, storage, now: Date.now });
    await today.refresh();
    const figures = today.figures!;
    return { ...figures, due: dueReminders(figures, DEFAULT_PREFERENCES).map(({ kind }) => kind) };
  };
  return { server, ana, computer, at };
}

test.each([false, true])(
  'the total splits at midnight and counts queued time once (spec only: %s)',
  async (specOnly) => {
    const { computer, at } = await setUp(specOnly);
    const { timer } = computer.client;
    unwrap(await timer.start(work));
    expect((await at('2026-04-20T01:00:00')).total).toBe(HOUR);
    unwrap(await timer.stop());
    expect(await at('2026-04-20T09:00:00')).toMatchObject({ total: HOUR, due: ['idle'] });

    computer.network = 'down';
    unwrap(await timer.start(work));
    expect(await at('2026-04-20T16:00:00')).toMatchObject({ total: 8 * HOUR, due: ['long', 'target'] });
    unwrap(await timer.stop());
    for (const network of ['down', 'lossy', 'up'] as const) {
      computer.network = network;
      await computer.client.wake();
      expect((await at('2026-04-20T17:00:00')).total).toBe(8 * HOUR);
    }
  },
);

test('holidays and absences are quiet, even when the server has been down since before them', async () => {
  const { server, ana, computer, at } = await setUp();
  const manager = await server.signedIn('manager');
  const body = { user_id: ana.id, kind: 'vacation', starts_on: '2026-04-22', ends_on: '2026-04-22' } as const;
  await manager.call(absences.create, { body });
  expect((await at('2026-04-20T10:00:00')).due).toEqual(['idle']);
  computer.network = 'down';
  // Tiradentes, then the day off.
  expect((await at('2026-04-21T10:00:00')).due).toEqual([]);
  expect((await at('2026-04-22T10:00:00')).due).toEqual([]);
  expect((await at('2026-04-23T10:00:00')).due).toEqual(['idle']);
});
