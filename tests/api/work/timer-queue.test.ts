import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activities } from '@shared/api/work/activities';
import { projects } from '@shared/api/work/projects';
import { currentInstant, DEFAULT_ZONE, toInstant } from '@shared/domain/time';
import { timerEntry } from '@shared/timer/ledger';
import { createProject, INTERNAL_WORK } from '../../support/builders';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { startTestServer } from '../../support/test-server';

/** Computer and server share one clock, which moves only when the test says. */
async function setUp(specOnly = false) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-10T23:30:00-03:00') });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startTestServer({ specOnly });
  onTestFinished(server.stop);
  const ana = await server.signedIn('consultant');
  const computer = await new SimulatedComputer(server.url).signIn(ana);
  const otherComputer = () => new SimulatedComputer(server.url).signIn(ana);
  const names = { project: 'Interno', client: null, type: 'Análise' };
  const work = (description: string) => ({ ...INTERNAL_WORK, description, names });
  const origin = currentInstant();
  const since = (time: string | null) => (time === null ? null : toInstant(time, DEFAULT_ZONE) - origin);
  /** Ana's activities on the server, oldest first, in seconds since the test began. */
  const stored = async () => {
    const { current, data } = await ana.call(activities.timer);
    return [...data, ...(current ? [current] : [])]
      .map((row) => [row.description, since(row.timestamp_start), since(row.timestamp_end)] as const)
      .toSorted((a, b) => a[1]! - b[1]!);
  };
  const pass = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
  return { server, ana, computer, otherComputer, work, stored, pass, origin };
}

describe.each([
  ['our server', false],
  ['a server that speaks only the specification', true],
])('against %s', (_name, specOnly) => {
  it('stores every second exactly once, through outages, lost replies and crashes', async () => {
    const { computer, work, stored, pass, origin } = await setUp(specOnly);
    const steps = fc.record({
      action: fc.constantFrom('start', 'start', 'stop', 'manual', 'crash', 'poll'),
      network: fc.constantFrom('up', 'down', 'lossy'),
      wait: fc.integer({ min: 10, max: 4000 }),
    });
    const expected: [string, number, number | null][] = [];
    for (const [index, { action, network, wait }] of (
      await fc.sample(steps, { seed: 7, numRuns: 120 })
    ).entries()) {
      pass(wait);
      computer.network = network;
      const [{ timer }, now, name] = [computer.client, currentInstant(), `Passo ${index}`];
      const running = expected.find(([, , end]) => end === null);
      if (running && (action === 'start' || action === 'stop')) running[2] = now - origin;
      if (action === 'start') expected.push([name, now - origin, null]);
      if (action === 'manual') expected.push([name, now - origin - 5, now - origin - 1]);

      if (action === 'start') unwrap(await timer.start(work(name)));
      if (action === 'stop') unwrap(await timer.stop());
      if (action === 'manual') unwrap(await timer.add(work(name), { start: now - 5, end: now - 1 }));
      if (action === 'crash') computer.restart();
      if (action === 'poll') await computer.client.wake();
      expect(computer.client.timer.state.running?.work.description).toBe(
        expected.find((row) => row[2] === null)?.[0],
      );
    }
    computer.network = 'up';
    await computer.client.wake();
    expect(await stored()).toEqual(expected);
    expect(computer.client.timer.state.unsent).toEqual([]);
  });

  it('leaves one running when the window and the tray start the same work together', async () => {
    const { computer, work, stored, pass } = await setUp(specOnly);
    const { timer } = computer.client;
    await timer.start(work('A'));
    pass(1800);
    await Promise.all([timer.start(work('B')), timer.start(work('B'))]);
    expect(await stored()).toEqual([
      ['A', 0, 1800],
      ['B', 1800, null],
    ]);
  });
});

it('keeps a queue for the account that made it', async () => {
  const { server, ana, computer, work, stored, pass } = await setUp();
  computer.network = 'down';
  await computer.client.timer.start(work('De Ana'));
  pass(600);
  await computer.client.timer.stop();
  await computer.client.session.logout();
  computer.network = 'up';

  await computer.signIn(await server.signedIn('admin'));
  expect(computer.client.timer.state).toMatchObject({ unsent: [], recent: [] });
  expect(await stored()).toEqual([]);
  await computer.signIn(ana);
  expect(await stored()).toEqual([['De Ana', 0, 600]]);
});

it('returns a refusal to its author, and keeps a late one until it is mended', async () => {
  const { computer, work, stored, pass } = await setUp();
  const { timer } = computer.client;
  const orphan = { ...work('Sem projeto'), project_id: 999 };
  expect(await timer.start(orphan)).toMatchObject({ failure: { fields: [{ field: 'project_id' }] } });
  expect(timer.state).toMatchObject({ running: null, unsent: [], recent: [] });

  computer.network = 'down';
  await timer.start(orphan);
  pass(60);
  await timer.start(work('Seguinte'));
  computer.network = 'up';
  await timer.sync();
  expect(timer.state.unsent).toMatchObject([{ work: orphan, refusal: expect.any(String) }]);
  expect(await stored()).toEqual([['Seguinte', 60, null]]);

  await timer.resend(timer.state.unsent[0]!.uuid, { work: work('Corrigida') });
  expect(await stored()).toEqual([
    ['Corrigida', 0, 60],
    ['Seguinte', 60, null],
  ]);
});

it('says so when the disk is full, and keeps the timer as it was', async () => {
  const { computer, work, stored, pass } = await setUp();
  await computer.client.timer.start(work('A'));
  pass(60);
  computer.isDiskFull = true;
  expect(await computer.client.timer.stop()).toMatchObject({ failure: { code: 'DISK_FULL' } });
  expect(computer.client.timer.state.running).not.toBeNull();
  computer.isDiskFull = false;
  await computer.client.timer.stop();
  expect(await stored()).toEqual([['A', 0, 60]]);
});

it("counts by the server's clock when the computer's is wrong", async () => {
  const { computer, work, stored, pass } = await setUp();
  computer.now = () => Date.now() - 7 * 60_000;
  await computer.client.wake();
  await computer.client.timer.start(work('A'));
  pass(90);
  await computer.client.timer.stop();
  expect(await stored()).toEqual([['A', 0, 90]]);
});

it.each([
  ['the same computer', false],
  ['a computer that has not seen the first', true],
])("invents no hours when the server's clock goes back, and %s starts a timer", async (_name, isOther) => {
  const { server, computer, otherComputer, work, stored, pass } = await setUp();
  const next = isOther ? await otherComputer() : computer;
  await computer.client.timer.start(work('A'));
  pass(300);
  server.setClock('2026-03-10 21:35:00');
  next.now = () => Date.now() - 7_200_000;
  await next.client.timer.start(work('B'));
  expect(await stored()).toEqual([
    ['B', -6900, null],
    ['A', 0, 1],
  ]);
});

describe('a stop that arrives late', () => {
  it('ends its own activity, and not the newer timer', async () => {
    const { computer, otherComputer, work, stored, pass } = await setUp();
    const other = await otherComputer();
    await computer.client.timer.start(work('A'));
    computer.network = 'down';
    pass(600);
    await computer.client.timer.stop();
    pass(600);
    await other.client.timer.start(work('B'));
    computer.network = 'up';
    await computer.client.timer.sync();
    expect(await stored()).toEqual([
      ['A', 0, 600],
      ['B', 1200, null],
    ]);
    expect(computer.client.timer.state.running?.work.description).toBe('B');
  });

  it('still wins when the other computer got only part of its queue through', async () => {
    const { computer, otherComputer, work, stored, pass } = await setUp();
    await computer.client.timer.start(work('A'));
    const other = await otherComputer();
    computer.network = 'down';
    pass(600);
    await computer.client.timer.stop();
    pass(600);
    other.network = 'lossy';
    await other.client.timer.start(work('B'));
    computer.network = 'up';
    await computer.client.timer.sync();
    expect(await stored()).toEqual([
      ['A', 0, 600],
      ['B', 1200, null],
    ]);
  });

  it('still wins when the newer timer has since been moved', async () => {
    const { computer, otherComputer, work, stored, pass } = await setUp();
    const { timer } = (await otherComputer()).client;
    await computer.client.timer.start(work('A'));
    computer.network = 'down';
    pass(600);
    await computer.client.timer.stop();
    pass(600);
    await timer.start(work('B'));
    pass(600);
    const entry = timerEntry(timer.state.running!);
    await timer.edit([{ action: 'change', entry, to: { ...entry, start: entry.start + 300 } }]);
    computer.network = 'up';
    await computer.client.timer.sync();
    expect(await stored()).toEqual([
      ['A', 0, 600],
      ['B', 1500, null],
    ]);
  });

  it('leaves an end given elsewhere, and lets the user decide on the seconds after it', async () => {
    const { computer, otherComputer, work, stored, pass } = await setUp();
    const other = await otherComputer();
    const { timer } = computer.client;
    await timer.start(work('A'));
    await other.client.wake();
    pass(600);
    await other.client.timer.stop();
    pass(300);
    await timer.stop();
    expect(await stored()).toEqual([['A', 0, 600]]);
    await timer.resend(timer.state.unsent[0]!.uuid, {});
    expect(await stored()).toEqual([
      ['A', 0, 600],
      ['A', 600, 900],
    ]);
  });
});

it('keeps the seconds of both computers in a conflict, and flags the overlap', async () => {
  const { ana, computer, otherComputer, work, stored, pass } = await setUp();
  const other = await otherComputer();
  computer.network = 'down';
  await computer.client.timer.start(work('A'));
  pass(300);
  await other.client.timer.start(work('B'));
  pass(300);
  await computer.client.timer.stop();
  computer.network = 'up';
  await computer.client.wake();
  expect(computer.client.timer.state.running?.work.description).toBe('B');
  pass(60);
  await computer.client.timer.stop();
  expect(await stored()).toEqual([
    ['A', 0, 600],
    ['B', 300, 660],
  ]);
  expect((await ana.call(activities.timer)).data).toMatchObject([{ overlaps: true }, { overlaps: true }]);
});

describe('an absence', () => {
  async function comeBack(specOnly = false) {
    const scene = await setUp(specOnly);
    const { timer } = scene.computer.client;
    await timer.start(scene.work('A'));
    scene.pass(300);
    timer.notePresence(0);
    scene.pass(3600);
    timer.notePresence(3600);
    expect(timer.state.away).toBeNull();
    timer.notePresence(0);
    return { ...scene, timer, away: timer.state.away! };
  }

  it('is one question, even if the computer woke by itself, and an answer covers only what was shown', async () => {
    const { timer, away, pass, stored } = await comeBack();
    pass(3600);
    await timer.answer({ ...away, choice: 'discard' });
    expect(timer.state.away).toMatchObject({ from: away.from, to: away.from + 7200 });
    expect(await stored()).toEqual([['A', 0, null]]);
  });

  it.each([false, true])(
    'spares the work done before a late answer (specification only: %s)',
    async (specOnly) => {
      const { timer, away, pass, stored } = await comeBack(specOnly);
      pass(100);
      timer.notePresence(0);
      pass(1000);
      timer.notePresence(0);
      pass(200);
      await timer.answer({ ...away, choice: 'discard' });
      await timer.answer({ ...timer.state.away!, choice: 'discard' });
      expect(await stored()).toEqual([
        ['A', 0, 300],
        ['A', 3900, 4000],
        ['A', 5000, 5200],
      ]);
    },
  );

  it('is cut only after an offline edit of its timer, so that both parts have the edit', async () => {
    const { timer, away, computer, work, pass, stored } = await comeBack();
    await timer.answer({ ...away, choice: 'keep' });
    computer.network = 'down';
    await timer.start(work('B'));
    const entry = timerEntry(timer.state.running!);
    await timer.edit([{ action: 'change', entry, to: { ...entry, work: work('C') } }]);
    pass(100);
    timer.notePresence(0);
    pass(3600);
    timer.notePresence(0);
    pass(100);
    await timer.stop();
    await timer.answer({ ...timer.state.away!, choice: 'discard' });
    computer.network = 'up';
    await timer.sync();
    expect(await stored()).toEqual([
      ['A', 0, 3900],
      ['C', 3900, 4000],
      ['C', 7600, 7700],
    ]);
  });

  it('keeps the work after it when a reply is lost and the part before it is removed elsewhere', async () => {
    const { timer, away, ana, computer, pass, stored } = await comeBack();
    pass(100);
    await timer.stop();
    computer.network = 'lossy';
    await timer.answer({ ...away, choice: 'discard' });
    const [before] = (await ana.call(activities.timer)).data;
    await ana.call(activities.remove, { params: { id: before!.id } });
    computer.network = 'up';
    await timer.sync();
    expect(await stored()).toEqual([['A', 3900, 4000]]);
  });

  it('is forgotten once the timer is stopped elsewhere', async () => {
    const { timer, otherComputer, stored } = await comeBack();
    await (await otherComputer()).client.timer.stop();
    await timer.sync();
    expect(timer.state.away).toBeNull();
    expect(await stored()).toEqual([['A', 0, 3900]]);
  });

  it('is not raised by quitting on purpose', async () => {
    const { computer, work, pass } = await setUp();
    await computer.client.timer.start(work('A'));
    computer.client.timer.leaveRunning();
    pass(3600);
    computer.restart();
    computer.client.timer.notePresence(0);
    expect(computer.client.timer.state).toMatchObject({
      away: null,
      running: { work: { description: 'A' } },
    });
  });
});

it('refuses a cancelled project without stopping the timer, and keeps its offline hours to be mended', async () => {
  const { server, computer, work, stored, pass } = await setUp();
  const admin = await server.signedIn('admin');
  const { id } = await createProject(admin);
  const doomed = { ...work('Portal'), project_id: id };
  const { timer } = computer.client;
  computer.network = 'down';
  unwrap(await timer.start(doomed));
  pass(60);
  unwrap(await timer.start(work('A')));
  await admin.call(projects.update, { params: { id }, body: { status_id: 6 } });
  computer.network = 'up';
  await computer.client.wake();
  expect(timer.state.unsent).toMatchObject([{ refusal: expect.stringContaining('Cancelado') }]);

  pass(60);
  expect(await timer.start(doomed)).toMatchObject({
    ok: false,
    failure: { fields: [{ field: 'project_id' }] },
  });
  expect(timer.state.running?.work.description).toBe('A');
  unwrap(await timer.resend(timer.state.unsent[0]!.uuid, { work: work('Portal') }));
  expect(await stored()).toEqual([
    ['Portal', 0, 60],
    ['A', 60, null],
  ]);
});
