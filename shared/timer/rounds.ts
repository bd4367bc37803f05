// The timer's talk with the server. A round sends the queued entries and edits in order, then reads what runs there.
import { hasAccess } from '../api/core/access';
import type { Failure } from '../api/core/request';
import type { Account, AccountSession } from '../client/session-state';
import { DAY, type Instant } from '../domain/time';
import { deliver, isRefusal, nextEntry, type Change } from './deliver';
import { deliverBatch } from './deliver-edits';
import { dueBatch, type Batch } from './edit-queue';
import { isFinished, withQueued } from './entries';
import { asActivity, changeEntry, distinctWork, type Entry, type Ledger } from './ledger';
import type { LedgerStore } from './ledger-store';
import { createRemote, type Remote } from './remote';
import { isFiled, isUnclassified, RECENT_DAYS } from './state';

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

/** An entry that has left the queue stays in sight, even if the server is lost before the next reading. */
function rememberSent(before: Ledger, after: Ledger, uuid: string): Ledger {
  const sent = before.entries.find((entry) => entry.uuid === uuid);
  if (!sent || sent.cut || sent.end === null || after.entries.length === before.entries.length) return after;
  return { ...after, known: withQueued(after.known, [asActivity(sent)]) };
}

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
    const next = (): Entry | Batch | undefined => {
      const ledger = this.options.ledgers.read(account.key);
      return dueBatch(ledger) ?? nextEntry(ledger, remote);
    };

    let [isAnswering, hasWritten] = [true, false];
    for (let item = next(); item && isAnswering; item = next()) {
      isAnswering = await ('edits' in item
        ? this.sendEdits(account, remote, item)
        : this.send(account, remote, item));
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
    if (!outcome.ok) return this.noteFailure(account, uuid, outcome.failure);
    this.options.note(account, (ledger) => rememberSent(ledger, outcome.value(ledger), uuid));
    return true;
  }

  private async sendEdits(account: Account, remote: Remote, batch: Batch): Promise<boolean> {
    const outcome = await deliverBatch(remote, batch);
    if (!outcome.ok) return this.noteFailure(account, batch.uuid, outcome.failure);
    // Screens hear first that they must reload, and go on showing the edits until they have.
    this.options.onServerChange();
    const { change, rest } = outcome.value;
    this.options.note(account, change);
    return !rest || this.noteFailure(account, batch.uuid, rest);
  }

  private noteFailure(account: Account, uuid: string, failure: Failure): boolean {
    if (isRefusal(failure)) this.options.refuse(account, uuid, failure);
    return isRefusal(failure);
  }

  private async readBack(account: Account, remote: Remote): Promise<void> {
    const now = this.options.instant();
    const known = await remote.read({ start: now - RECENT_DAYS * DAY, end: now });
    if (!known.ok) return;
    const running = known.value.find(({ end }) => end === null);
    const current = running
      ? {
          activityId: running.activityId,
          uuid: running.uuid ?? undefined,
          work: running.work,
          start: running.start,
        }
      : null;
    const before = this.options.ledgers.read(account.key);
    // An action taken meanwhile makes this reply stale, and has its own round coming.
    if ([...before.entries, ...before.batches].some(({ refusal }) => !refusal)) return;
    const works = known.value.map(({ work }) => work).filter((work) => isFiled(work) || isUnclassified(work));
    // After a holiday the last days are empty, and the older list is still worth offering.
    const recent = works.length > 0 ? distinctWork(works) : before.recent;
    this.options.note(account, (ledger) => ({
      ...ledger,
      current,
      recent,
      known: known.value.filter(isFinished),
      quota: running?.quota ?? null,
      budget: running?.budget ?? null,
    }));
    if (before.current?.activityId !== current?.activityId) this.options.onServerChange();
  }
}
