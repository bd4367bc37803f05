// The company's clock: the server's time in the company's zone, whatever this computer is set to.
import { isDay, formatDay, type Day } from '@shared/domain/calendar';
import {
  dayOf,
  formatWallTime,
  isDateTime,
  MINUTE,
  toInstant,
  toWallTime,
  type Instant,
  type WallTime,
} from '@shared/domain/time';
import { useSyncExternalStore } from 'react';
import { adapter } from './app-state';
import { useTimer } from './timer';

export const companyZone = (): string => adapter().zone;

const nowMs = (): number => Date.now() + useTimer.getState().clockOffsetMs;

export const now = (): Instant => Math.floor(nowMs() / 1000);

export const today = (): Day => dayOf(now(), companyZone());

/** Ticks as each second turns, so that every clock on screen moves together. A hidden page rests. */
function everySecond(tick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    clearTimeout(timer);
    if (!document.hidden) timer = setTimeout(turn, 1000 - (nowMs() % 1000));
  };
  const turn = (): void => {
    wait();
    tick();
  };
  wait();
  document.addEventListener('visibilitychange', turn);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', turn);
  };
}

/** Renders again every second: use it in the smallest component that needs it. */
export const useNow = (): Instant => useSyncExternalStore(everySecond, now);

/** The start of the present minute. */
export const useMinute = (): Instant => useSyncExternalStore(everySecond, () => now() - (now() % MINUTE));

export const useToday = (): Day => useSyncExternalStore(everySecond, today);

/** A date-time of a reply, which another server may send with an offset. */
export const wallTimeOf = (dateTime: string): WallTime =>
  isDateTime(dateTime) ? toWallTime(toInstant(dateTime, companyZone()), companyZone()) : dateTime;

/** A reply's day or date-time, as people read it. */
export function formatMoment(
  moment: string | null | undefined,
  precision: 'seconds' | 'minutes' = 'minutes',
): string | null {
  if (!moment) return null;
  return isDay(moment) ? formatDay(moment) : formatWallTime(wallTimeOf(moment), precision);
}
