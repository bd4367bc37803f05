// Between instants and places on the grid, whose days all show the 24 hours of the company's clock.
import { companyZone } from '@renderer/stores/clock';
import { atClockTime, DAY, HOUR, MINUTE, toWallTime, type Instant, type Interval } from '@shared/domain/time';
import type { CSSProperties } from 'react';
import type { CalendarDay } from './days';

export const clockOf = (instant: Instant): string => toWallTime(instant, companyZone()).slice(11, 16);

export const timesOf = ({ start, end }: Interval): string => `${clockOf(start)} – ${clockOf(end)}`;

/** From 0 at the day's start to 1 at its end. */
export function shareOf(instant: Instant, day: Interval): number {
  if (instant >= day.end) return 1;
  const [hours = 0, minutes = 0, seconds = 0] = toWallTime(instant, companyZone())
    .slice(11)
    .split(':')
    .map(Number);
  return (hours * HOUR + minutes * MINUTE + seconds) / DAY;
}

export function boxOf({ start, end }: Interval, day: Interval): CSSProperties {
  const top = shareOf(start, day);
  return { top: `${100 * top}%`, height: `${100 * Math.max(0, shareOf(end, day) - top)}%` };
}

const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

export interface Point {
  day: CalendarDay;
  /** Seconds after midnight. */
  clock: number;
}

/** Where a pointer is over the element that holds the days' columns. Outside it, the nearest place. */
export function pointAt(
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
  columns: Element,
  days: CalendarDay[],
): Point {
  const { left, top, width, height } = columns.getBoundingClientRect();
  const index = clamp(Math.floor(((clientX - left) / width) * days.length), days.length - 1);
  return { day: days[index]!, clock: Math.round(clamp((clientY - top) / height, 1) * DAY) };
}

export const instantAt = ({ day, clock }: Point): Instant => atClockTime(day.day, clock, companyZone());
