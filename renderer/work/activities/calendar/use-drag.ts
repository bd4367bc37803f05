import { notify } from '@renderer/ui/notify';
import { MINUTE } from '@shared/domain/time';
import type { Magnets } from '@shared/domain/timeline';
import type { TimeEntry } from '@shared/timer/entries';
import {
  useEffect,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent as Press,
  type RefObject,
} from 'react';
import type { CalendarDay, Stretch } from './days';
import { instantAt, pointAt, type Point } from './geometry';
import { dragged, drawn, movedTo, type Draft, type Grip } from './gestures';
import type { Editing } from './use-editing';

/** A press that moves less is a click. */
const SLIP_PX = 4;
/** This close to the top or the bottom, a drag scrolls. */
const MARGIN_PX = 16;
const FREE: Magnets = { edges: [], reach: 0, step: MINUTE };

export interface Surface {
  scroller: RefObject<HTMLDivElement | null>;
  columns: RefObject<HTMLDivElement | null>;
  days: CalendarDay[];
  editing: Editing;
  magnetsFor: (entry: TimeEntry | null) => Magnets;
}

export interface Held {
  whole: Stretch;
  grip: Grip;
}

interface Drag {
  draft: Draft | null;
  /** With nothing held, it draws a new activity. */
  begin: (press: Press, held?: Held) => void;
  /** For `onClickCapture`: the click that ends a drag opens nothing. */
  ignoreDrop: (click: MouseEvent) => void;
}

function draftOf(from: Point, to: Point, held: Held | undefined, magnets: Magnets): Draft | null {
  // An edge keeps to its day, or a slip sideways would add 24 hours.
  const isMove = held?.grip === 'whole' && held.whole.entry.end !== null;
  const day = isMove ? to.day : from.day;
  const [pressed, reached] = [instantAt(from), instantAt({ ...to, day })];
  if (!held) return drawn(pressed, reached, magnets);
  const isLevel = Math.abs(to.clock - from.clock) < magnets.reach / 2;
  if (!isLevel) return dragged(held.whole, held.grip, reached - pressed, magnets);
  return movedTo(held.whole, held.whole.start + instantAt({ ...from, day }) - pressed);
}

function scrollToward({ clientY }: PointerEvent, scroller: Element): void {
  const { bottom } = scroller.getBoundingClientRect();
  const top = scroller.querySelector('header')?.getBoundingClientRect().bottom ?? 0;
  const beyond = Math.max(0, clientY - bottom + MARGIN_PX) + Math.min(0, clientY - top - MARGIN_PX);
  scroller.scrollBy(0, beyond / 3);
}

export function useDrag({ scroller, columns, days, editing, magnetsFor }: Surface): Drag {
  const [draft, setDraft] = useState<Draft | null>(null);
  const listening = useRef<AbortController>(null);
  const hasDragged = useRef(false);
  useEffect(() => () => listening.current?.abort(), []);

  function begin(press: Press, held?: Held): void {
    press.stopPropagation();
    hasDragged.current = false;
    const [view, grid] = [scroller.current, columns.current];
    // A finger scrolls, and changes times in the editor.
    if (!view || !grid || press.button !== 0 || press.pointerType === 'touch') return;
    const from = pointAt(press, grid, days);
    const magnets = magnetsFor(held?.whole.entry ?? null);
    const reason = held && editing.whyFixed(held.whole.entry);
    listening.current?.abort();
    const controller = (listening.current = new AbortController());
    const options = { signal: controller.signal };
    let pointer = press.nativeEvent;

    const current = (): Draft | null =>
      draftOf(from, pointAt(pointer, grid, days), held, pointer.altKey ? FREE : magnets);

    function cancel(): void {
      controller.abort();
      setDraft(null);
    }

    const follow = (): void => {
      if (controller.signal.aborted) return;
      scrollToward(pointer, view);
      const next = current();
      setDraft((last) => (last?.start === next?.start && last?.end === next?.end ? last : next));
      requestAnimationFrame(follow);
    };

    function move(event: PointerEvent): void {
      pointer = event;
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (hasDragged.current || distance < SLIP_PX) return;
      hasDragged.current = true;
      if (reason) notify('warning', reason);
      else follow();
    }

    function drop(event: PointerEvent): void {
      pointer = event;
      const last = hasDragged.current && !reason ? current() : null;
      cancel();
      if (last) void editing.save(last);
    }

    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', drop, options);
    window.addEventListener('pointercancel', cancel, options);
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), options);
  }

  function ignoreDrop(click: MouseEvent): void {
    // A click made by the keyboard has no count.
    if (hasDragged.current && click.detail > 0) click.stopPropagation();
  }

  return { draft, begin, ignoreDrop };
}
