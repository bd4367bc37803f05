import { HOUR, type Instant } from '@shared/domain/time';
import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import type { CalendarDay } from './days';
import { shareOf } from './geometry';

const HOURS_IN_DAY = 24;

/** Opens on the working day, or on the running timer where that is further down. Zooming keeps the hour at the top. */
export function useScroll(
  days: CalendarDay[],
  pixelsPerHour: number,
  now: Instant,
): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const topHour = useRef<number>(null);

  const firstHour = useEffectEvent((visibleHours: number): number => {
    const hourOf = (instant: Instant, day: CalendarDay): number => HOURS_IN_DAY * shareOf(instant, day);
    const opening = Math.min(...days.map((day) => hourOf(day.commercial.start, day))) - 0.5;
    const timed = days.findLast(({ pieces }) => pieces.some(({ entry }) => entry.end === null));
    if (!timed) return opening;
    return Math.min(hourOf(now, timed) - 1, Math.max(opening, hourOf(now + 2 * HOUR, timed) - visibleHours));
  });

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    topHour.current ??= firstHour(element.clientHeight / pixelsPerHour);
    element.scrollTop = topHour.current * pixelsPerHour;
    const note = (): void => void (topHour.current = element.scrollTop / pixelsPerHour);
    element.addEventListener('scroll', note);
    return () => element.removeEventListener('scroll', note);
  }, [pixelsPerHour]);

  return scroller;
}
