import { addDays, formatDay, isDay, parseTypedDay, type Day } from './calendar';

/** Whole seconds since 1970, UTC. */
export type Instant = number;
/** `YYYY-MM-DD HH:mm:ss` on the company's clock. */
export type WallTime = string;
/** `start` is included and `end` is not, so touching intervals share no second. */
export interface Interval {
  start: Instant;
  end: Instant;
}

export const DEFAULT_ZONE = 'America/Sao_Paulo';
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)[ T]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;

const offsetReaders = new Map<string, (instant: Instant) => number>();

function offsetSeconds(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)/.exec(text) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

// Intl is slow enough to dominate an export, so a day without a clock change asks it only once.
function createOffsetReader(zone: string): (instant: Instant) => number {
  const format = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
  const read = (instant: Instant): number => offsetSeconds(format.format(instant * 1000));
  const steadyOffsets = new Map<number, number | null>();
  return (instant) => {
    const utcDay = Math.floor(instant / DAY);
    if (!steadyOffsets.has(utcDay)) {
      const first = read(utcDay * DAY);
      steadyOffsets.set(utcDay, first === read((utcDay + 1) * DAY) ? first : null);
    }
    return steadyOffsets.get(utcDay) ?? read(instant);
  };
}

function zoneOffset(instant: Instant, zone: string): number {
  const reader = offsetReaders.get(zone) ?? createOffsetReader(zone);
  offsetReaders.set(zone, reader);
  return reader(instant);
}

export const currentInstant = (): Instant => Math.floor(Date.now() / 1000);

/** ISO 8601 in UTC: unlike a wall time, never ambiguous. */
export const toIso = (instant: Instant): string => `${new Date(instant * 1000).toISOString().slice(0, 19)}Z`;

const PADDED = Array.from({ length: 100 }, (_, value) => String(value).padStart(2, '0'));

export const twoDigits = (value: number): string => PADDED[Math.floor(value)] ?? String(Math.floor(value));

// Printing a `Date` is slow too, so each day is printed once.
const printedDays = new Map<number, Day>();

export function toWallTime(instant: Instant, zone: string): WallTime {
  const local = instant + zoneOffset(instant, zone);
  const dayNumber = Math.floor(local / DAY);
  const day = printedDays.get(dayNumber) ?? toIso(local).slice(0, 10);
  printedDays.set(dayNumber, day);
  const clock = local - dayNumber * DAY;
  return `${day} ${twoDigits(clock / HOUR)}:${twoDigits((clock % HOUR) / MINUTE)}:${twoDigits(clock % MINUTE)}`;
}

export const dayOf = (instant: Instant, zone: string): Day => toWallTime(instant, zone).slice(0, 10);

/** A time that the clocks skipped moves forward with them; a repeated one is its first occurrence. */
export function atClockTime(day: Day, secondsAfterMidnight: number, zone: string): Instant {
  const asUtc = Date.parse(day) / 1000 + secondsAfterMidnight;
  const before = zoneOffset(asUtc - DAY, zone);
  const after = zoneOffset(asUtc + DAY, zone);
  const holds = (offset: number): boolean => zoneOffset(asUtc - offset, zone) === offset;
  return asUtc - (!holds(before) && holds(after) ? after : before);
}

export const dayInterval = (day: Day, zone: string): Interval => ({
  start: atClockTime(day, 0, zone),
  end: atClockTime(addDays(day, 1), 0, zone),
});

/** A wall time, or ISO 8601 with an offset. */
export function isDateTime(text: string): boolean {
  const day = DATE_TIME.exec(text)?.[1];
  return day !== undefined && isDay(day);
}

/** Takes a day (its first second) or any text that `isDateTime` accepts. */
export function toInstant(text: string, zone: string): Instant {
  if (isDay(text)) return atClockTime(text, 0, zone);
  const [, day, hours, minutes, seconds = 0, offset] = DATE_TIME.exec(text) ?? [];
  if (day === undefined) throw new RangeError(`Not a date-time: ${text}`);
  const clock = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds);
  return offset ? Date.parse(day) / 1000 + clock - offsetSeconds(offset) : atClockTime(day, clock, zone);
}

/** The first instant after a period whose last moment is `bound`: a day or 23:59:59 counts whole. */
export function periodEnd(bound: string, zone: string): Instant {
  if (isDay(bound) || bound.endsWith('23:59:59')) return dayInterval(bound.slice(0, 10), zone).end;
  return toInstant(bound, zone) + (bound.includes('23:59:59') ? 1 : 0);
}

export const overlapSeconds = (a: Interval, b: Interval): number =>
  Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));

export function splitAtMidnight({ start, end }: Interval, zone: string): (Interval & { day: Day })[] {
  const pieces = [];
  for (let cursor = start; cursor < end;) {
    const day = dayOf(cursor, zone);
    const pieceEnd = Math.min(end, dayInterval(day, zone).end);
    pieces.push({ day, start: cursor, end: pieceEnd });
    cursor = pieceEnd;
  }
  return pieces;
}

/** `DD/MM/YYYY HH:mm:ss`, or without the seconds. */
export const formatWallTime = (time: WallTime, precision: 'seconds' | 'minutes' = 'seconds'): string =>
  `${formatDay(time)} ${time.slice(11, precision === 'seconds' ? 19 : 16)}`;

/** Reads a clock time as people type it (`9`, `9h30`, `0930`, `09:30:15`) into `HH:mm:ss`. */
export function parseTypedClock(typed: string): string | null {
  const match = /^(\d{1,2})(?:[:h]?(\d\d)(?::?(\d\d))?|h)?$/i.exec(typed.trim());
  if (!match) return null;
  const [, hours = '', minutes = '00', seconds = '00'] = match;
  const valid = Number(hours) < 24 && Number(minutes) < 60 && Number(seconds) < 60;
  return valid ? `${hours.padStart(2, '0')}:${minutes}:${seconds}` : null;
}

/** Longer than this, unbroken work is probably a slip. */
export const LONGEST_USUAL = 16 * HOUR;

/** Where a clock time typed as an end falls: on the day of the start, or on the next if that makes a usual length. */
export function endAtClock(start: WallTime, clock: string): WallTime {
  const [sameDay, nextDay] = [`${start.slice(0, 10)} ${clock}`, `${addDays(start.slice(0, 10), 1)} ${clock}`];
  return toInstant(nextDay, 'UTC') - toInstant(start, 'UTC') <= LONGEST_USUAL ? nextDay : sameDay;
}

/** Reads a typed day and clock time, such as `5/3/2026 9h30`. */
export function parseTypedWallTime(typed: string, today: Day): WallTime | null {
  const [, dayText = '', clockText = ''] = /^(.+?),?\s+(\S+)$/.exec(typed.trim()) ?? [];
  const day = parseTypedDay(dayText, today);
  const clock = parseTypedClock(clockText);
  return day && clock ? `${day} ${clock}` : null;
}
