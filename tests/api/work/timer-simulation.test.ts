import * as fc from 'fast-check';
import { assert, expect, it, onTestFinished, vi } from 'vitest';
import { currentInstant } from '@shared/domain/time';
import { randomUuid } from '@shared/client/uuid';
import { inverseOf, type EntryEdit } from '@shared/timer/entries';
import { timerEntry } from '@shared/timer/ledger';
import { INTERNAL_WORK } from '../../support/builders';
import { unwrap } from '../../support/results';
import { SimulatedComputer } from '../../support/simulated-computer';
import { startTestServer, type TestServer, type TestUser } from '../../support/test-server';

// `npm test -- exhaustive` plays many more.
const RUNS = Number(process.env.SIMULATION_RUNS ?? 100);
const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const ORIGIN = new Date('2026-03-10T23:30:00-03:00');
const NIGHT = 5 * 3600;

const step = fc.record({
  action: fc.constantFrom('start', 'start', 'stop', 'manual', 'poll', 'move', 'restart', 'sleep', 'crash'),
  network: fc.constantFrom('up', 'down', 'down', 'lossy'),
  wait: fc.integer({ min: 61, max: 590 }),
  choice: fc.constantFrom('keep', 'discard', 'continue'),
  /** The user stops the timer from the tray, and only then sees the question. */
  stopsFirst: fc.boolean(),
  /** After the action, the user mends one of the activities that they see, and may undo that. */
  edit: fc.constantFrom(null, null, 'rename', 'trim', 'split', 'split', 'remove'),
  which: fc.nat(5),
  undoes: fc.constantFrom(false, false, true),
});
const scenario = fc.record({
  minutesOff: fc.tuple(fc.constantFrom(0, -7, 12), fc.constantFrom(0, 3, -90)),
  steps: fc.array(step, { minLength: 3, maxLength: 6 }),
});
type ValueOf<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;
type Step = ValueOf<typeof step>;
type Row = { description: string; started_at: number; ended_at: number | null };

const pass = (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
const work = (description: string) => ({
  ...INTERNAL_WORK,
  description,
  names: { project: 'Interno', client: null, type: 'Análise' },
});

/** One person with two computers, who also writes down on paper what they really did. */
class Person {
  paper: Row[] = [];
  private readonly computers: SimulatedComputer[] = [];
  private at = 0;

  constructor(
    private readonly url: string,
    private readonly user: TestUser,
    private readonly minutesOff: number[],
  ) {}

  private get here() {
    return this.computers[this.at]!;
  }

  private get timer() {
    return this.here.client.timer;
  }

  private get running() {
    return this.paper.find(({ ended_at }) => ended_at === null);
  }

  async sitAt(index: number) {
    this.at = index;
    if (this.computers[index]) return;
    const computer = (this.computers[index] = new SimulatedComputer(this.url));
    computer.now = () => Date.now() + this.minutesOff[index]! * 60_000;
    await computer.resume(this.user);
  }

  async take(step: Step, name: string) {
    pass(step.wait);
    this.timer.notePresence(0);
    this.here.network = step.network;
    // Time spent at the other computer looks like an absence to this one.
    while (this.timer.state.away)
      unwrap(await this.timer.answer({ ...this.timer.state.away, choice: 'keep' }));

    if (step.action === 'start') await this.start(name);
    if (step.action === 'stop') await this.stop();
    if (step.action === 'manual') await this.add(name);
    if (step.action === 'poll') await this.here.client.wake();
    if (step.action === 'move') await this.move();
    if (step.action === 'restart') this.here.restart();
    if (step.action === 'sleep' || step.action === 'crash') await this.leave(step);
    if (step.edit) await this.edit(step, name);
    if (this.running) assert.equal(this.timer.state.running?.start, this.running.started_at);
  }

  async reconnect() {
    for (const computer of [this.here, ...this.computers.filter((other) => other !== this.here)]) {
      computer.network = 'up';
      await computer.client.timer.sync();
    }
  }

  /** Leaves out what a computer counted on after a stop elsewhere: that is offered, and was never worked. */
  shutDown() {
    for (const { client } of this.computers) client.dispose();
    return this.computers
      .flatMap(({ client }) => [...client.timer.state.unsent, ...client.timer.state.batches])
      .filter(({ refusal }) => !/parado em outro lugar|enquanto o timer contava/.test(refusal ?? ''));
  }

  private async start(description: string) {
    if (this.running) this.running.ended_at = currentInstant();
    this.paper.push({ description, started_at: currentInstant(), ended_at: null });
    unwrap(await this.timer.start(work(description)));
  }

  private async stop() {
    if (!this.running) return;
    this.running.ended_at = currentInstant();
    unwrap(await this.timer.stop());
  }

  private async add(description: string) {
    const [start, end] = [currentInstant() - 50, currentInstant() - 10];
    this.paper.push({ description, started_at: start, ended_at: end });
    unwrap(await this.timer.add(work(description), { start, end }));
  }

  /** Those that this computer shows as they really are. */
  private get inSight() {
    const { entries, running } = this.timer.state;
    return [...entries, ...(running ? [timerEntry(running)] : [])].flatMap((entry) => {
      const row = this.paper.find(
        ({ description, started_at, ended_at }) =>
          description === entry.work.description && started_at === entry.start && ended_at === entry.end,
      );
      return row ? [{ entry, row }] : [];
    });
  }

  private async edit({ edit: kind, which, undoes }: Step, name: string) {
    pass(30);
    const { entry, row } = this.inSight[which % this.inSight.length] ?? {};
    const length = (row?.ended_at ?? currentInstant()) - (row?.started_at ?? 0);
    if (!entry || !row || length < 10) return;
    const at = entry.start + Math.floor(length / 2);
    const ended = { ...row, ended_at: row.ended_at ?? currentInstant() };
    const trimmed = which % 2 && entry.end ? { end: at } : { start: at };
    const outcomes: Record<NonNullable<Step['edit']>, [EntryEdit, Row[]]> = {
      rename: [
        { action: 'change', entry, to: { ...entry, work: work(`${name}!`) } },
        [{ ...row, description: `${name}!` }],
      ],
      trim: [
        { action: 'change', entry, to: { ...entry, ...trimmed } },
        [{ ...row, started_at: trimmed.start ?? row.started_at, ended_at: trimmed.end ?? row.ended_at }],
      ],
      split: [
        { action: 'split', entry, at, uuid: randomUuid() },
        [
          { ...row, ended_at: at },
          { ...row, started_at: at },
        ],
      ],
      remove: [{ action: 'remove', entry: { ...entry, end: ended.ended_at } }, []],
    };
    const [edit, rows] = outcomes[kind!];
    unwrap(await this.timer.edit([edit]));
    if (undoes) unwrap(await this.timer.edit(inverseOf([edit])));
    const left = undoes ? [kind === 'remove' ? ended : row] : rows;
    this.paper = [...this.paper.filter((other) => other !== row), ...left];
    assert.includeMembers(
      this.inSight.map((seen) => seen.row),
      left,
      'An edit shows at once',
    );
  }

  /** A running timer and edits can only follow them through the server. A stopped timer may stay behind, unsent. */
  private async move() {
    if (this.running || this.timer.state.batches.length > 0) await this.reconnect();
    await this.sitAt(1 - this.at);
  }

  private async leave({ action, choice, stopsFirst, wait }: Step) {
    const [left, from, to] = [this.running, currentInstant(), currentInstant() + NIGHT];
    pass(NIGHT);
    if (action === 'crash') this.here.restart();
    this.timer.notePresence(0);
    if (!left) return;
    assert.include(this.timer.state.away, { from, to });
    if (stopsFirst) {
      pass(wait);
      await this.stop();
    }
    unwrap(await this.timer.answer({ choice, from, to }));
    assert.isNull(this.timer.state.away);
    if (choice === 'keep') return;
    if (stopsFirst || choice === 'continue') this.paper.push({ ...left, started_at: to });
    left.ended_at = from;
  }
}

async function play(server: TestServer, { minutesOff, steps }: ValueOf<typeof scenario>) {
  vi.setSystemTime(ORIGIN);
  const user = await server.signedIn('consultant');
  const person = new Person(server.url, user, minutesOff);
  await person.sitAt(0);
  const [first, ...others] = steps;
  await person.take({ ...first!, action: 'start' }, 'Início');
  for (const [index, next] of others.entries()) await person.take(next, `Passo ${index}`);
  await person.reconnect();

  expect(person.shutDown()).toEqual([]);
  const stored = await server.app.write(({ db }) =>
    db
      .selectFrom('activities')
      .select(['description', 'started_at', 'ended_at'])
      .where('user_id', '=', user.id)
      .execute(),
  );
  const inOrder = (a: Row, b: Row) =>
    a.started_at - b.started_at || a.description.localeCompare(b.description);
  expect(stored.toSorted(inOrder)).toEqual(person.paper.toSorted(inOrder));
}

it(`stores every tracked second exactly once, in ${RUNS} random runs`, { timeout: 600_000 }, async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: ORIGIN });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startTestServer();
  onTestFinished(server.stop);
  const property = fc.asyncProperty(scenario, (run) => play(server, run));
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});
