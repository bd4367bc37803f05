// The week grid holds durations, but an activity has a start and an end: these rules turn one into the other.
import type { Day } from './calendar';
import { formatExactly } from './duration';
import { freeTime, lengthOf } from './free-time';
import { ordinaryTime, packWhole, splitAcross, takeFrom, type CommercialHours } from './grid-placement';
import { sumOf } from './rows';
import { dayInterval, overlapSeconds, type Interval } from './time';

/** An activity, under the key of its row. A running one ends with today, since it may still grow that far. */
export interface GridEntry extends Interval {
  id: number;
  row: string;
  running: boolean;
  /** The grid chose its times, and so may change them. */
  placed: boolean;
}

export interface GridCell<Entry extends GridEntry> {
  entries: Entry[];
  /** Of the finished activities, only what falls in the day. */
  seconds: number;
  /** Whether one duration says all there is: a finished activity inside the day, or only what the grid placed. */
  typable: boolean;
}

export function cellOf<Entry extends GridEntry>(all: Entry[], row: string, day: Interval): GridCell<Entry> {
  const entries = all.filter((entry) => entry.row === row && overlapSeconds(entry, day) > 0);
  const isPlain = ({ start, end, running }: Entry): boolean =>
    !running && start >= day.start && end <= day.end;
  return {
    entries,
    seconds: sumOf(entries, (entry) => (entry.running ? 0 : overlapSeconds(entry, day))),
    typable: entries.every(isPlain) && (entries.length <= 1 || entries.every(({ placed }) => placed)),
  };
}

export interface CellEdit {
  row: string;
  day: Day;
  /** What the cell showed when it was typed over. */
  seen: number;
  seconds: number;
  hours: CommercialHours;
  /** When the work was done, in place of `seconds`, once the person has said so. */
  times?: Interval;
}

type Span = Interval & { placed: boolean };

export interface Placement {
  removed: number[];
  moved: (Span & { id: number })[];
  created: Span[];
}

/** `ask` is for a duration that needs its real times. */
export interface Objection {
  action: 'refuse' | 'ask';
  reason: string;
}

export type CellPlan = { action: 'keep' } | ({ action: 'write' } & Placement) | Objection;

const isSame = (a: Interval, b: Interval | undefined): boolean => a.start === b?.start && a.end === b.end;

/** Gives the entries these times, one each in order. Entries left over are removed, and times left over created. */
function assign(entries: GridEntry[], spans: Interval[], placed?: boolean): CellPlan {
  return {
    action: 'write',
    removed: entries.slice(spans.length).map(({ id }) => id),
    moved: entries.flatMap((entry, index) => {
      const span = spans[index];
      if (!span || isSame(entry, span)) return [];
      return { id: entry.id, start: span.start, end: span.end, placed: placed ?? entry.placed };
    }),
    created: spans.slice(entries.length).map(({ start, end }) => ({ start, end, placed: placed ?? true })),
  };
}

/** The day around the cell that grows. */
interface Room {
  ordinary: Interval;
  /** Other cells' activities with real times, which never move. */
  timed: GridEntry[];
  /** Those that the grid placed, in order. */
  movable: GridEntry[];
}

const isFree = (span: Interval, within: Interval, busy: Interval[]): boolean =>
  freeTime(within, busy).some(({ start, end }) => start <= span.start && span.end <= end);

/** An activity with real times keeps its start, and what the grid placed makes way for its new end. */
function growTimed(own: GridEntry, seconds: number, { ordinary, timed, movable }: Room): CellPlan | null {
  const span = { start: own.start, end: own.start + seconds };
  const growth = { start: own.end, end: span.end };
  if (!isFree(growth, ordinary, timed)) return null;
  if (isFree(growth, ordinary, movable)) return assign([own], [span]);
  const packed = packWhole(movable.map(lengthOf), ordinary, [...timed, span]);
  return packed && assign([own, ...movable], [span, ...packed]);
}

/** Disturbs as little as it can: only this cell, then the order of the day, and last it splits the duration. */
function growPlaced(own: GridEntry[], seconds: number, { ordinary, timed, movable }: Room): CellPlan | null {
  const busy = [...timed, ...movable];
  const [first, ...extra] = own;
  const inPlace = first && { start: first.start, end: first.start + seconds };
  const alone = inPlace ? isFree(inPlace, ordinary, busy) && [inPlace] : packWhole([seconds], ordinary, busy);
  if (alone) return assign(own, alone);

  const inOrder = [...movable, ...own.slice(0, 1)].toSorted((a, b) => a.start - b.start);
  const durations = inOrder.map((entry) => (entry === first ? seconds : lengthOf(entry)));
  const packed = packWhole(first ? durations : [...durations, seconds], ordinary, timed);
  if (packed) return assign([...inOrder, ...extra], packed);

  const parts = splitAcross(freeTime(ordinary, busy), seconds);
  return sumOf(parts, lengthOf) === seconds ? assign(own, parts) : null;
}

/**
 * `entries` are all of the person's that touch the day, the one before or the one after. Planning an edit that is
 * already stored changes nothing.
 */
export function planEdit(entries: GridEntry[], edit: CellEdit, zone: string): CellPlan {
  const { seconds, times } = edit;
  const day = dayInterval(edit.day, zone);
  const sorted = entries.toSorted((a, b) => a.start - b.start);
  const { entries: own, ...cell } = cellOf(sorted, edit.row, day);
  const [first] = own;
  const isStored = times ? isSame(times, first) && !first?.placed : cell.seconds === seconds;
  if (isStored) return { action: 'keep' };
  if (!cell.typable || cell.seconds !== edit.seen) {
    const reason = `Estas horas foram alteradas em outro lugar e agora somam ${formatExactly(cell.seconds)}.`;
    return { action: 'refuse', reason };
  }
  if (times) return assign(own, [times], false);
  if (seconds < cell.seconds) return assign(own, takeFrom(own, seconds));

  const allTimed = sorted.filter(({ placed }) => !placed);
  const others = sorted.filter((entry) => !own.includes(entry) && overlapSeconds(entry, day) > 0);
  const room = {
    ordinary: ordinaryTime(edit.day, edit.hours, allTimed, zone),
    timed: others.filter(({ placed }) => !placed),
    movable: others.filter(({ placed }) => placed),
  };
  const typed = formatExactly(seconds);
  if (first && !first.placed) {
    const reason = `Com ${typed}, a atividade passaria do horário comercial ou invadiria outra.`;
    return growTimed(first, seconds, room) ?? { action: 'ask', reason };
  }
  const free = formatExactly(sumOf(freeTime(room.ordinary, others), lengthOf));
  const reason = `Não cabem ${typed} no horário comercial deste dia, que tem ${free} livres. Diminua outra célula ou informe o horário.`;
  return growPlaced(own, seconds, room) ?? { action: 'ask', reason };
}
