// What a drag or an arrow key makes of an activity's times.
import { MINUTE, type Instant, type Interval } from '@shared/domain/time';
import { forMoving, snap, stepFrom, type Magnets } from '@shared/domain/timeline';
import { lengthOf } from '@shared/domain/free-time';
import type { TimeEntry } from '@shared/timer/entries';

/** The part of an activity that is being moved. */
export type Grip = 'whole' | 'start' | 'end';

/** Times that are shown but not yet saved. With no entry, it is a new activity. */
export interface Draft extends Interval {
  entry: TimeEntry | null;
}

export const movedTo = (draft: Draft, start: Instant): Draft => ({
  ...draft,
  start,
  end: start + lengthOf(draft),
});

type Place = (from: Instant, magnets: Magnets) => Instant;

/** An edge stops short of the other one. A timer has no end, so only its start moves. */
function reshaped(draft: Draft, grip: Grip, magnets: Magnets, place: Place): Draft {
  const { start, end, entry } = draft;
  const isRunning = entry?.end === null;
  if (grip === 'whole' && !isRunning) return movedTo(draft, place(start, forMoving(end - start, magnets)));
  const rounds = { ...magnets, edges: [] };
  if (grip !== 'end') {
    const latest = Math.max(start, stepFrom(end - MINUTE + 1, -1, rounds));
    const next = place(start, magnets);
    return { ...draft, start: next <= Math.max(start, end - MINUTE) ? next : latest };
  }
  if (isRunning) return draft;
  const earliest = Math.min(end, stepFrom(start + MINUTE - 1, 1, rounds));
  const next = place(end, magnets);
  return { ...draft, end: next >= Math.min(end, start + MINUTE) ? next : earliest };
}

export const dragged = (draft: Draft, grip: Grip, seconds: number, magnets: Magnets): Draft =>
  reshaped(draft, grip, magnets, (from, near) => snap(from + seconds, near));

export const stepped = (draft: Draft, grip: Grip, direction: 1 | -1, magnets: Magnets): Draft =>
  reshaped(draft, grip, magnets, (from, near) => stepFrom(from, direction, near));

/** A new activity, drawn upward or downward. Null until it has some length. */
export function drawn(from: Instant, to: Instant, magnets: Magnets): Draft | null {
  const [start, end] = [snap(Math.min(from, to), magnets), snap(Math.max(from, to), magnets)];
  return end > start ? { entry: null, start, end } : null;
}
