import type { Day } from '../domain/calendar';
import { HOUR, MINUTE, type Instant, type Interval } from '../domain/time';
import type { Preferences } from '../preferences';

/** What a day asks of the user, in seconds. */
export interface Duty {
  day: Day;
  /** Zero on a weekend, a holiday or a whole day's absence. */
  expected: number;
  /** An absence covers some hours of the day, and nobody recorded which. */
  isPartial: boolean;
  commercial: Interval;
}

export interface Situation {
  now: Instant;
  /** Null while the server has not said. */
  duty: Duty | null;
  /** Today's clock time, with overlaps once. */
  worked: number;
  runningSince: Instant | null;
  /** The end of the last activity, or when the app started or the computer woke, if later. */
  stoppedSince: Instant;
}

export interface Reminder {
  kind: 'idle' | 'long' | 'target';
  /** The same for as long as it is the same news, so that it is told once. */
  key: string;
  /** How long without a timer, how long running, or the target. */
  seconds: number;
}

type Rule = (situation: Situation, preferences: Preferences) => Reminder | null;

const idle: Rule = ({ now, duty, worked, runningSince, stoppedSince }, { remindsIdle, idleMinutes }) => {
  if (!remindsIdle || !duty || runningSince !== null) return null;
  const [owed, left] = [duty.expected - worked, duty.commercial.end - now];
  if (owed <= 0 || left <= 0) return null;
  // The user may be in their absence for as long as the rest of the day can hold what they owe.
  if (duty.isPartial && left > owed) return null;
  const since = Math.max(stoppedSince, duty.commercial.start);
  const seconds = now - since;
  return seconds >= idleMinutes * MINUTE ? { kind: 'idle', key: `idle:${since}`, seconds } : null;
};

const long: Rule = ({ now, runningSince }, { remindsLongTimer, longTimerHours }) =>
  remindsLongTimer && runningSince !== null && now - runningSince >= longTimerHours * HOUR
    ? { kind: 'long', key: `long:${runningSince}`, seconds: now - runningSince }
    : null;

const target: Rule = ({ duty, worked }, { remindsTarget }) =>
  remindsTarget && duty && duty.expected > 0 && worked >= duty.expected
    ? { kind: 'target', key: `target:${duty.day}`, seconds: duty.expected }
    : null;

export const dueReminders = (situation: Situation, preferences: Preferences): Reminder[] =>
  [idle, long, target].flatMap((rule) => rule(situation, preferences) ?? []);
