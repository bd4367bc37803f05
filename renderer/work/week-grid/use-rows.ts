import { useRemembered } from '@renderer/stores/remembered';
import type { Day } from '@shared/domain/calendar';
import { subjectOf, workOf, type TimerWork } from '@shared/timer/state';
import { distinctRows, rowKey, type Entry } from './entries';

interface Rows {
  all: TimerWork[];
  /** Keeps these on screen even while they hold no hours. */
  pin: (works: TimerWork[]) => void;
  unpin: (work: TimerWork) => void;
}

const WEEKS_REMEMBERED = 8;

const labelOf = (work: TimerWork): string => `${subjectOf(work)} ${work.description} ${work.names.type}`;

/** A week's rows, in an order that typing never changes. */
export function useRows(monday: Day, entries: Entry[]): Rows {
  const [byWeek, setByWeek] = useRemembered<Record<Day, TimerWork[]>>('week-grid:rows', {});
  const { [monday]: pinned = [], ...others } = byWeek;
  const set = (works: TimerWork[]): void =>
    setByWeek({ ...Object.fromEntries(Object.entries(others).slice(1 - WEEKS_REMEMBERED)), [monday]: works });
  return {
    all: distinctRows([...pinned, ...entries.map(({ activity }) => workOf(activity))]).toSorted(
      (a, b) => labelOf(a).localeCompare(labelOf(b), 'pt-BR') || rowKey(a).localeCompare(rowKey(b)),
    ),
    pin: (works) => set(distinctRows([...pinned, ...works])),
    unpin: (work) => set(pinned.filter((other) => rowKey(other) !== rowKey(work))),
  };
}
