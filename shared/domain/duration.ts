import { HOUR, MINUTE, twoDigits } from './time';

/** `HH:mm:ss` or `HH:mm`. Hours go past 24. */
export function formatDuration(seconds: number, precision: 'seconds' | 'minutes' = 'seconds'): string {
  const size = Math.round(Math.abs(seconds));
  const sign = seconds < 0 && size >= (precision === 'seconds' ? 1 : MINUTE) ? '-' : '';
  const clock = `${sign}${twoDigits(size / HOUR)}:${twoDigits((size % HOUR) / MINUTE)}`;
  return precision === 'seconds' ? `${clock}:${twoDigits(size % MINUTE)}` : clock;
}

/** Seconds are shown only where there are some, so that what is on screen adds up. */
export const formatExactly = (seconds: number): string =>
  formatDuration(seconds, seconds % MINUTE === 0 ? 'minutes' : 'seconds');

/** As in money, a dot before exactly three digits groups thousands. */
const GROUPED_HOURS = /^[1-9]\d{0,2}(?:\.\d{3})+(?![\d.])/;

/** Reads a duration as people type it (`5`, `1,5`, `1:30`, `1h30`, `45min`, `1.200`, `120:00:15`) into seconds. */
export function parseDuration(typed: string): number | null {
  const text = typed
    .replaceAll(/\s/g, '')
    .toLowerCase()
    .replace(GROUPED_HOURS, (hours) => hours.replaceAll('.', ''));
  const decimalHours = /^(\d+(?:[.,]\d+)?|[.,]\d+)h?$/.exec(text)?.[1];
  if (decimalHours) return Math.round(Number(decimalHours.replace(',', '.')) * HOUR);
  const onlyMinutes = /^(\d+)m(?:in)?$/.exec(text)?.[1];
  if (onlyMinutes) return Number(onlyMinutes) * MINUTE;
  const clock = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? /^(\d+)h([0-5]?\d)(?:m|min)?$/.exec(text);
  return clock ? Number(clock[1]) * HOUR + Number(clock[2]) * MINUTE + Number(clock[3] ?? 0) : null;
}
