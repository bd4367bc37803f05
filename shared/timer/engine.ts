import * as v from 'valibot';
import { activityForm, ENDS_BEFORE_START } from '../api/work/activities';
import { TOO_MANY_EDITS } from '../api/work/activity-edits';
import { LIMITS } from '../api/core/limits';
import { hasAccess } from '../api/core/access';
import { ERRORS } from '../api/core/errors';
import type { Failure, Result } from '../api/core/request';
import { validate } from '../api/core/validate';
import type { Clock, Storage } from '../client/ports';
import { fail, invalid, invalidField, ok } from '../client/results';
import type { Account, AccountSession } from '../client/session-state';
import { randomUuid } from '../client/uuid';
import type { Instant, Interval } from '../domain/time';
import { answerAbsence, notePresence } from './away';
import type { Change } from './deliver';
import { addBatch, changeBatch, removeBatch } from './edit-queue';
import type { EntryEdit } from './entries';
import { addEntry, changeEntry, removeEntry, startAt, stopAt, type Ledger } from './ledger';
import { LedgerStore } from './ledger-store';
import { startOf } from './quick-start';
import { Rounds } from './rounds';
import {
  IDLE_TIMER,
  isUnclassified,
  type AwayAnswer,
  type Since,
  type TimerState,
  type TimerWork,
} from './state';
import { stateOf } from './view';

export interface TimerOptions {
  session: AccountSession;
  storage: Storage;
  now: Clock;
  /** How long an absence must be to raise a question. Left out where the user cannot be watched: a browser. */
  awaySeconds?: () => number;
  onChange: (state: TimerState) => void;
  /** The server's activities are no longer what a screen last read. */
  onServerChange: () => void;
}

const describedForm = v.pick(activityForm, ['description']);
const workForm = v.pick(activityForm, ['project_id', 'type_id', 'description']);

/** Every action is saved here first, with its instant, and then sent in order. */
export class TimerEngine {
  private readonly ledgers: LedgerStore;
  /** The entries whose author is still waiting, with the server's refusal if one came. */
  private readonly awaited = new Map<string, Failure | null>();
  /** For an awaited start, the stop that it caused. */
  private readonly stopFor = new Map<string, string>();
  private published = '';
  private readonly rounds: Rounds;

  constructor(private readonly options: TimerOptions) {
    this.ledgers = new LedgerStore(options.storage);
    this.rounds = new Rounds({
      session: options.session,
      ledgers: this.ledgers,
      instant: () => this.instant(),
      note: (account, change) => this.note(account, change),
      refuse: (account, uuid, failure) => this.refuse(account, uuid, failure),
      onServerChange: () => options.onServerChange(),
    });
  }

  get state(): TimerState {
    const { account } = this.options.session;
    if (!account) return IDLE_TIMER;
    return stateOf(this.ledgers.read(account.key), account, (uuid) => !this.awaited.get(uuid));
  }

  async start(typed: TimerWork, since: Since = 'now'): Promise<Result<TimerState>> {
    const work = checkWork(typed);
    if (!work.ok) return work;
    const now = this.instant();
    if (since !== 'now') {
      // The time that it takes may hold an absence, or work from another computer.
      this.notePresence(0);
      await this.settle();
    }
    const start = startOf(this.state, since, now);
    if (!start.ok) return start;
    const [stop, uuid] = [randomUuid(), randomUuid()];
    this.stopFor.set(uuid, stop);
    const result = await this.act((ledger) => startAt(ledger, work.value, start.value, [stop, uuid]), uuid);
    this.stopFor.delete(uuid);
    return result;
  }

  stop(): Promise<Result<TimerState>> {
    return this.act((ledger) => stopAt(ledger, this.instant(), randomUuid()));
  }

  async add(typed: TimerWork, interval: Interval): Promise<Result<TimerState>> {
    const work = checkWork(typed, interval);
    if (!work.ok) return work;
    const entry = {
      ...interval,
      uuid: randomUuid(),
      work: work.value,
      mode: 'manual',
      activityId: null,
    } as const;
    return this.act((ledger) => addEntry(ledger, entry), entry.uuid);
  }

  /** One transaction on the server. With `skipsFrozen`, frozen hours are left alone and the others change. */
  async edit(edits: EntryEdit[], skipsFrozen = false): Promise<Result<TimerState>> {
    const checked = checkEdits(edits, this.instant());
    if (!checked.ok) return checked;
    const batch = { uuid: randomUuid(), edits, skipsFrozen };
    const stop = { at: this.instant(), uuid: randomUuid() };
    return this.act((ledger) => addBatch(ledger, batch, stop), batch.uuid);
  }

  async resend(uuid: string, changes: Partial<Interval & { work: TimerWork }>): Promise<Result<TimerState>> {
    // Under its old key, the server would only repeat its old answer.
    const again = { uuid: randomUuid(), refusal: null, overrides: true };
    if (this.isRefusedBatch(uuid)) return this.act((ledger) => changeBatch(ledger, uuid, again));
    const entry = this.refused(uuid);
    if (!entry.ok) return entry;
    const { start = entry.value.start, end = entry.value.end } = changes;
    const work = checkWork(changes.work ?? entry.value.work, end === null ? undefined : { start, end });
    if (!work.ok) return work;
    return this.act((ledger) => changeEntry(ledger, uuid, { work: work.value, start, end, refusal: null }));
  }

  async discard(uuid: string): Promise<Result<TimerState>> {
    if (this.isRefusedBatch(uuid)) return this.act((ledger) => removeBatch(ledger, uuid));
    const entry = this.refused(uuid);
    return entry.ok ? this.act((ledger) => removeEntry(ledger, uuid)) : entry;
  }

  answer(answer: AwayAnswer): Promise<Result<TimerState>> {
    return this.act((ledger) => answerAbsence(ledger, answer, this.instant(), randomUuid));
  }

  /** The heartbeat: the user last touched this computer so many seconds ago. */
  notePresence(idleSeconds: number): void {
    const { account } = this.options.session;
    if (account) this.note(account, (ledger) => this.withPresence(ledger, idleSeconds));
  }

  /** The user quits and wants the timer to go on, so the time until the next launch is no absence. */
  leaveRunning(): void {
    const { account } = this.options.session;
    if (account) this.note(account, (ledger) => ({ ...ledger, heartbeat: null }));
  }

  sync(): Promise<void> {
    return this.rounds.sync();
  }

  settle(): Promise<void> {
    return this.rounds.settle();
  }

  publish(): void {
    const { state } = this;
    const print = JSON.stringify(state);
    if (print === this.published) return;
    this.published = print;
    this.options.onChange(state);
  }

  private instant(): Instant {
    return Math.floor((this.options.now() + (this.options.session.account?.clockOffsetMs ?? 0)) / 1000);
  }

  private withPresence(ledger: Ledger, idleSeconds = 0): Ledger {
    const threshold = this.options.awaySeconds?.();
    return threshold ? notePresence(ledger, this.instant() - idleSeconds, threshold) : ledger;
  }

  private isRefusedBatch(uuid: string): boolean {
    return this.state.batches.some((batch) => batch.uuid === uuid && batch.refusal !== null);
  }

  private refused(uuid: string): Result<TimerState['unsent'][number]> {
    const entry = this.state.unsent.find((unsent) => unsent.uuid === uuid && unsent.refusal !== null);
    return entry ? ok(entry) : fail('NOT_FOUND', ERRORS.NOT_FOUND, 404);
  }

  /** A new entry refused while its author still waits goes back to their form, instead of staying queued. */
  private async act(change: Change, newUuid?: string): Promise<Result<TimerState>> {
    const { account } = this.options.session;
    if (!account) return fail('UNAUTHENTICATED', ERRORS.UNAUTHENTICATED, 401);
    if (!hasAccess(account.user, 'activities.timer')) return fail('FORBIDDEN', ERRORS.FORBIDDEN, 403);
    const { recent } = this.ledgers.read(account.key);
    // An action may be the first sign that the user is back, and may start the next timer to watch.
    const saved = this.ledgers.commit(account.key, (ledger) =>
      this.withPresence(change(this.withPresence(ledger))),
    );
    if (!saved.ok) return saved;
    this.publish();
    if (newUuid) this.awaited.set(newUuid, null);
    await this.settle();
    const failure = newUuid && this.awaited.get(newUuid);
    if (newUuid) this.awaited.delete(newUuid);
    if (!failure) return ok(this.state);
    this.note(account, (ledger) => ({ ...removeBatch(removeEntry(ledger, newUuid), newUuid), recent }));
    return { ok: false, failure };
  }

  private note({ key }: Account, change: Change): void {
    this.ledgers.note(key, change);
    this.publish();
  }

  private refuse(account: Account, uuid: string, failure: Failure): void {
    if (this.awaited.has(uuid)) this.awaited.set(uuid, failure);
    const refused = { refusal: failure.message };
    this.note(account, (ledger) => changeBatch(changeEntry(ledger, uuid, refused), uuid, refused));
    // The person sees that the new timer did not start, so the old one goes on.
    const stop = this.stopFor.get(uuid);
    if (stop) this.note(account, (ledger) => removeEntry(ledger, stop));
  }
}

function checkEdits(edits: EntryEdit[], now: Instant): Result<unknown> {
  if (edits.length > LIMITS.steps) return invalidField('edits', TOO_MANY_EDITS);
  for (const edit of edits) {
    const { work, start, end } = edit.action === 'change' ? edit.to : edit.entry;
    const checked = validate(describedForm, work);
    if (edit.action === 'change' && !checked.ok) return invalid(checked.errors);
    if (end === null && start > Math.max(now, edit.entry.start))
      return invalidField('timestamp_start', 'O timer não pode começar no futuro.');
    if (end !== null && end <= start) return invalidField('timestamp_end', ENDS_BEFORE_START);
  }
  return ok(undefined);
}

/** What the server would refuse is refused here, while the user is there to mend it. */
function checkWork(work: TimerWork, interval?: Interval): Result<TimerWork> {
  const checked = validate(work.ticket_id || isUnclassified(work) ? describedForm : workForm, work);
  if (!checked.ok) return invalid(checked.errors);
  if (interval && !(interval.end > interval.start)) return invalidField('timestamp_end', ENDS_BEFORE_START);
  return ok({ ...work, description: checked.value.description });
}
