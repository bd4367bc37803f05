import { atClockTime, dayInterval, HOUR, overlapSeconds, type Interval } from './time';
import type { WorkDay } from './work-policy';

const NIGHT_ENDS = 5 * HOUR;
const NIGHT_STARTS = 22 * HOUR;

/** The part of one activity that falls in one day. Every figure is in seconds. */
export interface Slice<Activity> extends Interval {
  activity: Activity;
  seconds: number;
  /** `seconds` less those that an activity started earlier already covers. */
  covered: number;
  /** Of `seconds`, those within commercial hours on a business day. */
  commercial: number;
  /** Of `covered`, those between 22:00 and 05:00. */
  night: number;
  /** Of `covered`, those that go to the hours bank (BH). */
  bank: number;
  /** Of `covered`, those paid as overtime (HE). */
  extra: number;
  /** Whether another activity shares a second with it. */
  overlapping: boolean;
}

/** Where BH and HE lie among the day's covered seconds, counted from the first of them. */
function excessBands(
  covered: number,
  { kind, expected, policy }: WorkDay,
): Record<'bank' | 'extra', Interval> {
  const isBusinessDay = kind === 'business';
  const excessFrom = isBusinessDay && covered - expected <= policy.tolerance ? covered : expected;
  const extraFrom = Math.min(covered, excessFrom + (isBusinessDay ? policy.bank_cap : 0));
  return { bank: { start: excessFrom, end: extraFrom }, extra: { start: extraFrom, end: covered } };
}

/** Slices one person's day. Overtime depends on the whole day, so pass every activity that touches it. */
export function sliceDay<Activity extends Interval & { id: number }>(
  activities: readonly Activity[],
  workDay: WorkDay,
  zone: string,
): Slice<Activity>[] {
  const day = dayInterval(workDay.day, zone);
  const at = (clock: number): number => atClockTime(workDay.day, clock, zone);
  const commercialHours = {
    start: at(workDay.policy.commercial_start),
    end: at(workDay.policy.commercial_end),
  };
  const daylight = { start: at(NIGHT_ENDS), end: at(NIGHT_STARTS) };

  let coveredUntil = day.start;
  let coveredSoFar = 0;
  const pieces = activities
    .filter((activity) => overlapSeconds(activity, day) > 0)
    .toSorted((a, b) => a.start - b.start || a.id - b.id)
    .map((activity) => {
      const piece = { start: Math.max(activity.start, day.start), end: Math.min(activity.end, day.end) };
      const owned = { start: Math.min(piece.end, Math.max(piece.start, coveredUntil)), end: piece.end };
      const rank = { start: coveredSoFar, end: coveredSoFar + owned.end - owned.start };
      coveredUntil = Math.max(coveredUntil, piece.end);
      coveredSoFar = rank.end;
      return { activity, piece, owned, rank };
    });

  const bands = excessBands(coveredSoFar, workDay);
  return pieces.map(({ activity, piece, owned, rank }) => ({
    activity,
    ...piece,
    seconds: piece.end - piece.start,
    covered: owned.end - owned.start,
    commercial: workDay.kind === 'business' ? overlapSeconds(piece, commercialHours) : 0,
    night: owned.end - owned.start - overlapSeconds(owned, daylight),
    bank: overlapSeconds(rank, bands.bank),
    extra: overlapSeconds(rank, bands.extra),
    overlapping: pieces.some((other) => other.piece !== piece && overlapSeconds(other.piece, piece) > 0),
  }));
}
