// One person's activities on the clock: where they leave gaps, where they overlap, and where a dragged edge lands.
import { freeTime, lengthOf } from './free-time';
import { sumOf } from './rows';
import { LONGEST_BREAK } from './shifts';
import { MINUTE, overlapSeconds, type Instant, type Interval } from './time';

const SHORTEST_GAP = 5 * MINUTE;

/** The clock time that the intervals cover, with overlaps once. */
export const coveredSeconds = (within: Interval, busy: readonly Interval[]): number =>
  lengthOf(within) - sumOf(freeTime(within, busy), lengthOf);

export interface WorkingDay {
  /** The part of the day that has passed. */
  past: Interval;
  commercial: Interval;
  /** The expected seconds that have not been worked. */
  lacking: number;
}

/**
 * The breaks within a shift. While the day lacks hours, also the free commercial hours, each cut to what is lacking,
 * so that filling one makes no overtime.
 */
export function gapsOf({ past, commercial, lacking }: WorkingDay, busy: readonly Interval[]): Interval[] {
  const follows = ({ start }: Interval): boolean => busy.some(({ end }) => end === start);
  const precedes = ({ end }: Interval): boolean => busy.some(({ start }) => start === end);
  return freeTime(past, busy)
    .map((free) => {
      if (follows(free) && precedes(free) && lengthOf(free) <= LONGEST_BREAK) return free;
      const gap = { start: Math.max(free.start, commercial.start), end: Math.min(free.end, commercial.end) };
      const length = Math.min(lengthOf(gap), lacking);
      return precedes(gap) && !follows(gap)
        ? { start: gap.end - length, end: gap.end }
        : { start: gap.start, end: gap.start + length };
    })
    .filter((gap) => lengthOf(gap) >= SHORTEST_GAP);
}

const byStart = (a: Interval, b: Interval): number => a.start - b.start || b.end - a.end;

export interface Overlap<Item> extends Interval {
  earlier: Item;
  later: Item;
}

/** The time that each pair shares. Of two that start together, the longer counts as the earlier. */
export function overlapsOf<Item extends Interval>(items: readonly Item[]): Overlap<Item>[] {
  const sorted = items.toSorted(byStart);
  return sorted.flatMap((later, index) =>
    sorted
      .slice(0, index)
      .filter((earlier) => overlapSeconds(earlier, later) > 0)
      .map((earlier) => ({ earlier, later, start: later.start, end: Math.min(earlier.end, later.end) })),
  );
}

export interface Lane {
  lane: number;
  lanes: number;
}

/** Puts intervals that overlap side by side, in order of their starts. */
export function inLanes<Item extends Interval>(items: readonly Item[]): (Item & Lane)[] {
  const placed: (Item & Lane)[] = [];
  let group: typeof placed = [];
  for (const item of items.toSorted(byStart)) {
    const taken = group.filter(({ end }) => end > item.start).map(({ lane }) => lane);
    if (taken.length === 0) group = [];
    let lane = 0;
    while (taken.includes(lane)) lane++;
    const next = { ...item, lane, lanes: Math.max(lane + 1, group[0]?.lanes ?? 1) };
    for (const other of group) other.lanes = next.lanes;
    group.push(next);
    placed.push(next);
  }
  return placed;
}

/** `edges` attract from up to `reach` seconds away. Elsewhere a time goes to a multiple of `step`. */
export interface Magnets {
  edges: Instant[];
  reach: number;
  step: number;
}

/** Every time zone is a whole number of quarter hours from UTC, so such steps are round on the company's clock too. */
export function snap(instant: Instant, { edges, reach, step }: Magnets): Instant {
  const distance = (edge: Instant): number => Math.abs(edge - instant);
  const [nearest] = edges
    .filter((edge) => distance(edge) <= reach)
    .toSorted((a, b) => distance(a) - distance(b));
  return nearest ?? Math.round(instant / step) * step;
}

/** The next round time or edge, in one direction. */
export function stepFrom(instant: Instant, direction: 1 | -1, { edges, step }: Magnets): Instant {
  const round = (Math.floor((instant * direction) / step) + 1) * step;
  const ahead = edges.map((edge) => edge * direction).filter((edge) => edge > instant * direction);
  return Math.min(round, ...ahead) * direction;
}

/** The magnets of a start that moves with its end, so that either of them is caught. */
export const forMoving = (length: number, magnets: Magnets): Magnets => ({
  ...magnets,
  edges: magnets.edges.flatMap((edge) => [edge, edge - length]),
});
