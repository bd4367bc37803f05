// The time that a contract is charged for an activity. The real time never changes, and pay uses only that.
import { sumOf } from '../rows';
import { MINUTE } from '../time';

export interface Weighting {
  /** Zero: no rounding. */
  step_minutes: number;
  off_hours_percent: number;
}

export const AS_WORKED: Weighting = { step_minutes: 0, off_hours_percent: 100 };

/** An activity's seconds on one day, with the weighting of that day's cycle. */
export interface WorkedPart extends Weighting {
  seconds: number;
  commercial: number;
}

/** In hundredths of a second, so that nothing is rounded before the total. */
const weighted = ({ seconds, commercial, off_hours_percent }: WorkedPart): number =>
  commercial * 100 + (seconds - commercial) * off_hours_percent;

/** The charged seconds of each of an activity's days, oldest first. What rounding adds goes to the last. */
export function chargedSeconds(parts: WorkedPart[]): number[] {
  const last = parts.at(-1);
  if (!last) return [];
  const step = last.step_minutes * MINUTE || 1;
  const total = Math.ceil(sumOf(parts, weighted) / (step * 100)) * step;
  const earlier = parts.slice(0, -1).map((part) => Math.floor(weighted(part) / 100));
  return [...earlier, total - sumOf(earlier, (seconds) => seconds)];
}
