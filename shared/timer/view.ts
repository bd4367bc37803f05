import type { Account } from '../client/session-state';
import { absencesIn } from './away';
import { afterEdits, isFinished, withEdits, withQueued } from './entries';
import { asActivity, runningIn, type Entry, type Ledger } from './ledger';
import { waitingEdits, type TimerState, type UnsentEntry } from './state';

/** What screens and the tray see of a ledger. `isListed` leaves out a refusal that goes back to its form. */
export function stateOf(ledger: Ledger, account: Account, isListed: (uuid: string) => boolean): TimerState {
  const running = runningIn(ledger);
  const edits = waitingEdits(ledger.batches);
  const listed = ledger.entries.filter(({ uuid, cut, refusal }) => isListed(uuid) && (!cut || refusal));
  const queued = listed.filter(({ refusal }) => !refusal).map(asActivity);

  function toUnsent(entry: Entry): UnsentEntry[] {
    const { uuid, refusal } = entry;
    const shown = refusal ? entry : afterEdits(asActivity(entry), edits);
    return shown ? [{ uuid, work: shown.work, start: shown.start, end: shown.end, refusal }] : [];
  }

  return {
    running,
    quota: ledger.quota?.activityId === running?.activityId ? ledger.quota : null,
    budget: ledger.budget?.activityId === running?.activityId ? ledger.budget : null,
    clockOffsetMs: account.clockOffsetMs,
    recent: ledger.recent,
    unsent: listed.flatMap(toUnsent),
    batches: ledger.batches
      .filter(({ uuid }) => isListed(uuid))
      .map(({ uuid, edits: own, refusal }) => ({ uuid, edits: own, refusal })),
    queued,
    entries: withEdits(withQueued(ledger.known, queued), edits).filter(isFinished),
    away: absencesIn(ledger)[0] ?? null,
  };
}
