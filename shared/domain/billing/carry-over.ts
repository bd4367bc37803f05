// What a cycle leaves unused may serve later ones. Everything is in seconds of charged time.
import { sumOf } from '../rows';

export interface CycleSpending {
  quota: number;
  spent: number;
  /** For how many more cycles its unused hours last. */
  carry_cycles: number;
}

export interface Carrying {
  /** What earlier cycles left to this one. */
  carried: number;
  overage: number;
  remaining: number;
}

/** Takes consecutive cycles, oldest first. Each uses the oldest hours first, and its own last. */
export function withCarrying<Cycle extends CycleSpending>(cycles: Cycle[]): (Cycle & Carrying)[] {
  let unused: { seconds: number; lastCycle: number }[] = [];
  return cycles.map((cycle, index) => {
    unused = unused.filter(({ seconds, lastCycle }) => seconds > 0 && lastCycle >= index);
    const carried = sumOf(unused, ({ seconds }) => seconds);
    unused.push({ seconds: cycle.quota, lastCycle: index + cycle.carry_cycles });
    let overage = cycle.spent;
    for (const hours of unused) {
      const taken = Math.min(hours.seconds, overage);
      hours.seconds -= taken;
      overage -= taken;
    }
    return { ...cycle, carried, overage, remaining: Math.max(0, carried + cycle.quota - cycle.spent) };
  });
}

/** The index of the earliest cycle whose hours can change what is carried into the one at `index`. */
export function firstReaching(cycles: Pick<CycleSpending, 'carry_cycles'>[], index: number): number {
  let first = index;
  for (let earlier = index - 1; earlier >= 0; earlier--)
    if (earlier + (cycles[earlier]?.carry_cycles ?? 0) >= first) first = earlier;
  return first;
}
