import { failureOf } from '@renderer/stores/ask';
import { confirmRemoval } from '@renderer/ui/confirm';
import { confirmDoubt } from '@renderer/ui/form/doubts';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { notify } from '@renderer/ui/notify';
import { createIntention } from '@renderer/ui/writing/intention';
import { formatDay, type Day } from '@shared/domain/calendar';
import { formatExactly, parseDuration } from '@shared/domain/duration';
import type { CommercialHours } from '@shared/domain/grid-placement';
import type { CellEdit, Objection } from '@shared/domain/week-grid';
import type { TimerWork } from '@shared/timer/state';
import { useEffect, useRef, useState } from 'react';
import { doubtLength } from '../activities/doubts';
import { rowKey } from './entries';
import { saveCell } from './save-cell';
import { useTyping, type Typing } from './use-typing';

export interface Place {
  work: TimerWork;
  day: Day;
  stored: number;
  hours: CommercialHours;
}

/** What was typed in a cell, from when it is sent until the grid reads it back or the user gives it up. */
export interface Write {
  place: Place;
  text: string;
  state: 'saving' | 'saved' | 'refused';
  reason?: string;
  /** It was refused for lack of room in the day. */
  needsTimes?: boolean;
}

export interface Writes {
  refused: Write[];
  at: (place: Place) => Write | undefined;
  /** Notes what is being typed, or null once the cell is left. */
  note: (typing: Typing | null) => void;
  commit: (place: Place, text: string) => void;
  discard: (place: Place) => void;
}

const UNREADABLE = 'Duração inválida. Use 1:30, 1,5 ou 1h30.';

const keyOf = ({ work, day }: Place): string => `${day} ${rowKey(work)}`;
export const secondsOf = (text: string): number | null => (text.trim() === '' ? 0 : parseDuration(text));

export const nameOf = ({ work, day }: Place): string => `${work.description}, ${formatDay(day)}`;

/** Cells are saved one at a time, as each takes free time that the next must not. */
export function useWrites(userId: number, isFresh: boolean): Writes {
  const [writes, setWrites] = useState<Write[]>([]);
  const queue = useRef(Promise.resolve());
  const isOnScreen = useRef(true);
  /** Each cell's last edit, until it is given up. One that did not fit is tried again when its day changes. */
  const latest = useRef(new Map<string, { write: Write; edit: CellEdit }>());
  useEffect(() => {
    isOnScreen.current = true;
    return () => void (isOnScreen.current = false);
  }, []);

  if (isFresh && writes.some(({ state }) => state === 'saved')) {
    setWrites(writes.filter(({ state }) => state !== 'saved'));
  }
  const refused = writes.filter(({ state }) => state === 'refused');
  useLeaveGuard({
    dirty: writes.some(({ state }) => state !== 'saved'),
    hasUnsaved: () => refused.length > 0,
  });

  const at = (place: Place): Write | undefined => writes.find((write) => keyOf(write.place) === keyOf(place));
  function replace(place: Place, ...next: Write[]): void {
    latest.current.delete(keyOf(place));
    setWrites((all) => [...all.filter((write) => keyOf(write.place) !== keyOf(place)), ...next]);
  }

  /** Answers whether it was stored. */
  async function send(write: Write, edit: CellEdit): Promise<boolean> {
    const { place, text } = write;
    const objection = await createIntention()
      .run((writer) => saveCell(writer, userId, place.work, edit))
      .catch((error: unknown): Objection => ({ action: 'refuse', reason: failureOf(error).message }));
    if (objection && !isOnScreen.current)
      notify('error', `${nameOf(place)}: "${text}" não foi salvo. ${objection.reason}`);
    const needsTimes = objection?.action === 'ask';
    const outcome: Write = {
      place,
      text,
      state: objection ? 'refused' : 'saved',
      reason: objection?.reason,
      needsTimes,
    };
    if (latest.current.get(keyOf(place))?.write === write)
      latest.current.set(keyOf(place), { write: outcome, edit });
    setWrites((all) => all.map((each) => (each === write ? outcome : each)));
    return objection === null;
  }

  async function commit(place: Place, text: string): Promise<void> {
    const { work, day, stored, hours } = place;
    const seconds = secondsOf(text);
    if (seconds === null) return replace(place, { place, text, state: 'refused', reason: UNREADABLE });
    const earlier = at(place);
    const isAhead = earlier && earlier.state !== 'refused';
    const seen = isAhead ? (secondsOf(earlier.text) ?? stored) : stored;
    if (seconds === seen) return isAhead ? undefined : replace(place);
    if (seconds === 0 && !(await confirmRemoval(`Remover a atividade de ${formatExactly(seen)}?`))) return;
    const doubt = doubtLength(seconds);
    if (doubt && !(await confirmDoubt(doubt)))
      return replace(place, { place, text, state: 'refused', reason: doubt });

    const write: Write = { place: { ...place, stored: seen }, text, state: 'saving' };
    replace(place, write);
    const edit = { row: rowKey(work), day, seen, seconds, hours };
    latest.current.set(keyOf(place), { write, edit });
    queue.current = queue.current.then(async () => {
      if (!(await send(write, edit))) return;
      for (const other of latest.current.values()) {
        if (other.write.needsTimes && other.edit.day === day) await send(other.write, other.edit);
      }
    });
  }

  const note = useTyping(
    ({ place, text }) => void commit(place, text),
    (text) => secondsOf(text) !== null,
  );

  return {
    refused,
    at,
    note,
    commit: (place, text) => void commit(place, text),
    discard: (place) => replace(place),
  };
}
