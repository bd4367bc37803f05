import { companyZone } from '@renderer/stores/clock';
import { useTimer } from '@renderer/stores/timer';
import { raiseDoubts, type Doubt } from '@renderer/ui/form/doubts';
import { declined } from '@shared/client/writing/ports';
import { startAfterEnds } from '@shared/domain/free-time';
import { toInstant, toWallTime, type Instant, type Interval, type WallTime } from '@shared/domain/time';
import { isSameEntry, type TimeEntry } from '@shared/timer/entries';
import { SPAN_DOUBTS } from '../doubts';
import { briefly, overlapDoubt } from '../overlaps';
import { changeEntry } from './actions';

export interface Span {
  timestamp_start: WallTime;
  timestamp_end?: WallTime | null;
}

export const spanOf = ({ start, end }: Pick<TimeEntry, 'start' | 'end'>): Required<Span> => ({
  timestamp_start: toWallTime(start, companyZone()),
  timestamp_end: end === null ? null : toWallTime(end, companyZone()),
});

export const doubtsAbout = (entry: TimeEntry): Doubt[] => [
  ...SPAN_DOUBTS,
  briefly(overlapDoubt(({ id, uuid }) => isSameEntry(entry, { id, uuid: uuid ?? null }))),
];

/** Only the times that differ. A start typed as the minute in which another activity ends is that end. */
export function typedTimes(entry: TimeEntry, typed: Span): Partial<Interval> {
  const before = spanOf(entry);
  const read = (name: keyof Span): Instant | undefined =>
    typed[name] && typed[name] !== before[name] ? toInstant(typed[name], companyZone()) : undefined;
  const [start, end] = [read('timestamp_start'), read('timestamp_end')];
  const others = useTimer.getState().entries.filter((other) => !isSameEntry(other, entry));
  const ends = others.map((other) => other.end ?? 0);
  return { start: start && startAfterEnds({ start, end: end ?? entry.end ?? Infinity }, ends), end };
}

/** Asks about a likely slip first, as the forms do. */
export async function retimeEntry(entry: TimeEntry, typed: Partial<Span>): Promise<void> {
  const valid = { ...spanOf(entry), ...typed };
  const answer = await raiseDoubts(doubtsAbout(entry), {
    valid,
    record: undefined,
    changed: [],
    settled: new Set(),
  });
  if (typeof answer === 'string') throw declined();
  await changeEntry(entry, typedTimes(entry, { ...valid, ...answer.values }));
  await answer.afterSave?.();
}
