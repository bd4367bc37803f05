// Idleness, a lock, sleep and a crash are one thing to the timer: a gap between two signs of the user.
import { MINUTE, type Instant } from '../domain/time';
import { addEntry, runningIn, startAt, stopAt, type Ledger } from './ledger';
import type { Absence, AwayAnswer } from './state';

/** Less than this after coming back was spent on the question, and makes no activity of its own. */
const READING_TIME = MINUTE;

/** Oldest first. A timer that was stopped elsewhere takes its questions with it. */
export function absencesIn(ledger: Ledger): Absence[] {
  const running = runningIn(ledger);
  return ledger.absences.filter(({ start, end }) => end !== null || start === running?.start);
}

/** The user last touched this computer at `seenAt`. A gap of `threshold` seconds before that is an absence. */
export function notePresence(ledger: Ledger, seenAt: Instant, threshold: number): Ledger {
  const [running, absences] = [runningIn(ledger), absencesIn(ledger)];
  if (!running) return { ...ledger, absences, heartbeat: null };
  const { start, work } = running;
  if (ledger.heartbeat?.start !== start) {
    // A timer started on another computer is no concern of this one until the user comes here.
    return { ...ledger, absences, heartbeat: seenAt + READING_TIME < start ? null : { start, seenAt } };
  }
  if (seenAt <= ledger.heartbeat.seenAt) return ledger;

  const noted = { ...ledger, absences, heartbeat: { start, seenAt } };
  if (seenAt - ledger.heartbeat.seenAt < threshold) return noted;
  // An activity keeps at least a second.
  const from = Math.max(ledger.heartbeat.seenAt, start + 1);
  if (from >= seenAt) return noted;
  const last = absences.at(-1);
  // A computer may wake by itself in the night, and that is still one absence.
  return last?.start === start && last.to === from
    ? { ...noted, absences: absences.with(-1, { ...last, to: seenAt }) }
    : { ...noted, absences: [...absences, { work, start, end: null, from, to: seenAt }] };
}

/** Only the very period that the user was shown can be discarded: an answer to any other changes nothing. */
export function answerAbsence(
  ledger: Ledger,
  { choice, from, to }: AwayAnswer,
  now: Instant,
  newUuid: () => string,
): Ledger {
  const [absence, ...later] = absencesIn(ledger);
  if (absence?.from !== from || absence.to !== to) return ledger;
  if (choice === 'keep') return { ...ledger, absences: later };

  const { start, end } = absence;
  // What follows the absence becomes an activity of its own, and takes the later questions along.
  const absences = later.map((other) => (other.start === start ? { ...other, start: to } : other));
  const answered = { ...ledger, absences };
  const hasWorkedSince = (end ?? now) - to >= READING_TIME;
  if (end !== null) {
    const cut = { end, rest: hasWorkedSince ? to : null };
    const { work } = absence;
    return addEntry(answered, {
      uuid: newUuid(),
      work,
      start,
      end: from,
      mode: 'auto',
      activityId: null,
      cut,
    });
  }

  const work = runningIn(ledger)?.work ?? absence.work;
  const stopped = stopAt(answered, from, newUuid());
  if (choice === 'discard' && !hasWorkedSince) return stopped;
  const resumed = startAt(stopped, work, to, [newUuid(), newUuid()]);
  return choice === 'continue' ? resumed : stopAt(resumed, now, newUuid());
}
