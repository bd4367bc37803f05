// The timer's talk with the server. A round sends the queued entries in order, then reads what runs there.
import { hasAccess } from '../api/core/access';
import type { Failure } from '../api/core/request';
import type { Account, AccountSession } from '../client/session-state';
import { DAY, type Instant } from '../domain/time';
import { deliver, isRefusal, nextEntry, type Change } from './deliver';
import { changeEntry, distinctWork, type Entry } from './ledger';
import type { LedgerStore } from './ledger-store';
import { createRemote, type Remote } from './remote';
import { isFiled } from './state';

interface RoundOptions {
  session: AccountSession;
  ledgers: LedgerStore;
  /** The time on the server's clock. */
  instant: () => Instant;
  /** Changes the ledger, and tells the screens. */
  note: (account: Account, change: Change) => void;
  refuse: (account: Account, uuid: string, failure: Failure) => void;
  onServerChange: () => void;
}

/** How long an action waits for the server's verdict before it answers that the entry is queued. */
const PATIENCE_MS = 2000;
const RECENT_DAYS = 7;

export class Rounds {
  private lastRound: Promise<void> = Promise.resolve();
  private nextRound: Promise<void> | null = null;

  constructor(private readonly options: RoundOptions) {}

  /** Sends what is queued, then reads what runs on the server. Rounds never overlap. */
  sync(): Promise<void> {
    this.nextRound ??= this.lastRound.then(() => {
      this.nextRound = null;
      return this.round();
    });
    // A reply that cannot be understood leaves the queue as it is, for the next round.
    this.lastRound = this.nextRound.catch(() => undefined);
    return this.lastRound;
  }

  /** Like `sync`, but does not wait long for a slow server. */
  settle(): Promise<void> {
    return new Promise((resolve) => {
      const limit = setTimeout(resolve, PATIENCE_MS);
      void this.sync().then(() => {
        clearTimeout(limit);
        resolve();
      });
    });
  }

  private async round(): Promise<void> {
    const { session, onServerChange } = this.options;
    const { account } = session;
    if (!account || !hasAccess(account.user, 'activities.timer')) return;
    const remote = createRemote((request) => session.sendAs(account.key, request), account);
    const next = (): Entry | undefined => nextEntry(this.options.ledgers.read(account.key), remote);

    let [isAnswering, hasWritten] = [true, false];
    for (let entry = next(); entry && isAnswering; entry = next()) {
      isAnswering = await this.send(account, remote, entry);
      hasWritten ||= isAnswering;
    }
    if (hasWritten) onServerChange();
    if (isAnswering) await this.readBack(account, remote);
  }

  /** False when the entry must wait, and with it everything after it. */
  private async send(account: Account, remote: Remote, entry: Entry): Promise<boolean> {
    const { uuid } = entry;
    if (!remote.knowsUuids && !entry.attempted) {
      const marked = this.options.ledgers.commit(account.key, (ledger) =>
        changeEntry(ledger, uuid, { attempted: true }),
      );
      if (!marked.ok) return false;
    }
    const outcome = await deliver(remote, entry);
    if (outcome.ok) {
      this.options.note(account, outcome.value);
      return true;
    }
    const { failure } = outcome;
    if (!isRefusal(failure)) return false;
    this.options.refuse(account, uuid, failure);
    return true;
  }

  private async readBack(account: Account, remote: Remote): Promise<void> {
    const now = this.options.instant();
    const known = await remote.read({ start: now - RECENT_DAYS * DAY, end: now });
    if (!known.ok) return;
    const running = known.value.find(({ end }) => end === null);
    const current = running
      ? { activityId: running.activityId, work: running.work, start: running.start }
      : null;
    const before = this.options.ledgers.read(account.key);
    // An action taken meanwhile makes this reply stale, and has its own round coming.
    if (before.entries.some(({ refusal }) => !refusal)) return;
    const works = known.value.map(({ work }) => work).filter(isFiled);
    // After a holiday the last days are empty, and the older list is still worth offering.
    const recent = works.length > 0 ? distinctWork(works) : before.recent;
    this.options.note(account, (ledger) => ({ ...ledger, current, recent, quota: running?.quota ?? null }));
    if (before.current?.activityId !== current?.activityId) this.options.onServerChange();
  }
}
