// The week grid holds durations, but an activity has a start and an end: these rules turn one into the other.
import type { Day } from './calendar';
import { formatExactly } from './duration';
import { sumOf } from './rows';
import { atClockTime, dayInterval, overlapSeconds, type Instant, type Interval } from './time';

/** An activity, under the key of its row. A running one ends with today, since it may still grow that far. */
export interface GridEntry extends Interval {
  id: number;
  row: string;
  running: boolean;
}

export interface GridCell<Entry extends GridEntry> {
  entries: Entry[];
  /** Of the finished activities, only what falls in the day. */
  seconds: number;
  /** Whether one duration says all there is: no activity, or a finished one inside the day. */
  typable: boolean;
}

export function cellOf<Entry extends GridEntry>(all: Entry[], row: string, day: Interval): GridCell<Entry> {
  const entries = all.filter((entry) => entry.row === row && overlapSeconds(entry, day) > 0);
  const isPlain = ({ start, end, running }: Entry): boolean =>
    !running && start >= day.start && end <= day.end;
  return {
    entries,
    seconds: sumOf(entries, (entry) => (entry.running ? 0 : overlapSeconds(entry, day))),
    typable: entries.length <= 1 && entries.every(isPlain),
  };
}

function freeTime(day: Interval, busy: Interval[]): Interval[] {
  const gaps: Interval[] = [];
  let cursor = day.start;
  for (const { start, end } of busy.toSorted((a, b) => a.start - b.start)) {
    gaps.push({ start: cursor, end: Math.min(start, day.end) });
    cursor = Math.max(cursor, end);
  }
  return [...gaps, { start: cursor, end: day.end }].filter(({ start, end }) => start < end);
}

/** The first start that fits from `opening` on; failing that, the latest before it. */
function findStart(gaps: Interval[], seconds: number, opening: Instant): Instant | undefined {
  const later = gaps.find(({ start, end }) => Math.max(start, opening) + seconds <= end);
  if (later) return Math.max(later.start, opening);
  const earlier = gaps.findLast(({ start, end }) => start + seconds <= end);
  return earlier && earlier.end - seconds;
}

export interface CellEdit {
  row: string;
  day: Day;
  /** What the cell showed when it was typed over. */
  seen: number;
  seconds: number;
  /** In seconds after midnight. */
  commercialStart: number;
}

export type CellPlan =
  | { action: 'keep' }
  | { action: 'create'; span: Interval }
  | { action: 'move'; id: number; span: Interval }
  | { action: 'remove'; id: number }
  | { action: 'refuse'; reason: string };

/** `entries` are all of the person's that touch the day. Planning an edit that is already stored changes nothing. */
export function planEdit(entries: GridEntry[], edit: CellEdit, zone: string): CellPlan {
  const { seconds } = edit;
  const day = dayInterval(edit.day, zone);
  const cell = cellOf(entries, edit.row, day);
  if (cell.seconds === seconds) return { action: 'keep' };
  if (!cell.typable || cell.seconds !== edit.seen) {
    const reason = `Estas horas foram alteradas em outro lugar e agora somam ${formatExactly(cell.seconds)}.`;
    return { action: 'refuse', reason };
  }

  const [own] = cell.entries;
  if (own && seconds === 0) return { action: 'remove', id: own.id };
  const gaps = freeTime(
    day,
    entries.filter((entry) => entry !== own),
  );
  const staysPut =
    own &&
    (seconds < cell.seconds || gaps.some(({ start, end }) => start <= own.end && own.start + seconds <= end));
  const start = staysPut
    ? own.start
    : findStart(gaps, seconds, atClockTime(edit.day, edit.commercialStart, zone));
  if (start === undefined) {
    const longest = formatExactly(Math.max(0, ...gaps.map((gap) => gap.end - gap.start)));
    const reason = `Não cabem ${formatExactly(seconds)} seguidas neste dia: o maior intervalo livre é de ${longest}.`;
    return { action: 'refuse', reason };
  }
  const span = { start, end: start + seconds };
  return own ? { action: 'move', id: own.id, span } : { action: 'create', span };
}
