// Dates and clock times, however a cell spells them.
import type { Day } from '@shared/domain/calendar';
import type { DateOrder } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { DAY, HOUR, MINUTE, toIso, toWallTime } from '@shared/domain/time';

/** `clock` is in seconds after midnight. A cell may hold either part, or both. */
export interface Moment {
  day?: Day;
  clock?: number;
}

export interface DateStyle {
  order: DateOrder;
  zone: string;
  from1904: boolean;
}

const MONTHS = [
  'jan',
  'fev feb',
  'mar',
  'abr apr',
  'mai may',
  'jun',
  'jul',
  'ago aug',
  'set sep',
  'out oct',
  'nov',
  'dez dec',
];
const WEEKDAY = /^(seg|ter|qua|qui|sex|sab|dom|mon|tue|wed|thu|fri|sat|sun)[a-z-]*\.?(,| -)? /;
const WEEKDAY_AFTER = /[ ,(-]+(seg|ter|qua|qui|sex|sab|dom)[a-z -]*\.?\)?$/;
const YEAR_FIRST = /^(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?!\d)|^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/;
const DAY_THEN_NAME =
  /^(\d\d?)(?:º|st|nd|rd|th)?(?: de |[ /.-]*)([a-z]{3})[a-z]*\.?(?: de |[ ,/-]*)(\d{4}|\d\d)(?![\d:])/;
const NAME_THEN_DAY = /^([a-z]{3})[a-z]*\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})/;
const CLOCK = /^(\d\d?)(?:[:h](\d\d)(?:[:m](\d\d)(?:[.,]\d+|s)?|min|m)?)? ?(?:hs?|([ap])\.? ?m\.?)?$/;
const OFFSET = /(?<=:\d\d(?:\.\d+)?) ?(?:z|utc|([+-])(\d\d):?(\d\d)?)$/;
/** Day and month in an order that the cell does not tell. */
export const EITHER_ORDER = /(?<![\d/.-])(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?!\d)/;

function dayFrom(year = '', month = '', date = ''): Day | null {
  const day = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  const exists = new Date(day).getUTCDate() === Number(date);
  return exists && day >= '1970' && day < '2200' ? day : null;
}

/** The weekday that a cell names, counted from Sunday. */
export function weekdayIn(cell: string): number | undefined {
  const [, name, ordinal] = /\b(dom|seg|ter|qua|qui|sex|sab)|^([2-6])(?:ª|a\b)/.exec(fold(cell)) ?? [];
  if (ordinal) return Number(ordinal) - 1;
  return name ? ['dom', 'seg', 'ter', 'qua', 'qui', 'sex', 'sab'].indexOf(name) : undefined;
}

export const monthNumber = (name = ''): string =>
  String(MONTHS.findIndex((names) => names.includes(name)) + 1);

/** The date that opens a text (null if no calendar has it), and how long its spelling is. */
function leadingDay(text: string, order: DateOrder): [Day | null, number] | null {
  let match = YEAR_FIRST.exec(text);
  if (match) return [dayFrom(...match.slice(match[1] ? 1 : 4)), match[0].length];
  match = EITHER_ORDER.exec(text);
  if (match?.index === 0) {
    const [month, date] = order === 'dmy' ? [match[2], match[1]] : [match[1], match[2]];
    return [dayFrom(match[3], month, date), match[0].length];
  }
  match = DAY_THEN_NAME.exec(text);
  if (match) return [dayFrom(match[3], monthNumber(match[2]), match[1]), match[0].length];
  match = NAME_THEN_DAY.exec(text);
  return match && [dayFrom(match[3], monthNumber(match[1]), match[2]), match[0].length];
}

function readClock(text: string): number | null {
  const [, hours, minutes = 0, seconds = 0, half] = CLOCK.exec(text) ?? /^(\d\d?)(\d\d)$/.exec(text) ?? [];
  if (!hours || Number(minutes) > 59 || Number(seconds) > 59 || (half && Number(hours) > 12)) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const clock = hour * HOUR + Number(minutes) * MINUTE + Number(seconds);
  return clock <= DAY ? clock : null;
}

/** A cell that lost its format shows Excel's count of days. `0,30` is left out: it may be half past midnight. */
function readSerial(text: string, from1904: boolean): Moment | null {
  if (!/^[3-6]\d{4}([.,]\d+)?$|^0[.,](?![0-5]\d$)\d+$/.test(text)) return null;
  const seconds = Math.round(Number(text.replace(',', '.')) * DAY);
  if (seconds <= DAY) return { clock: seconds };
  const day = toIso(seconds - (from1904 ? 24_107 : 25_569) * DAY).slice(0, 10);
  return { day, clock: seconds % DAY || undefined };
}

/** Null if the cell is no date or time. A time with an offset is brought to the company's clock. */
export function readMoment(cell: string, { order, zone, from1904 }: DateStyle): Moment | null {
  if (cell.length > 80) return null;
  const text = fold(cell).replaceAll(/\s+/g, ' ').replace(WEEKDAY, '').replace(WEEKDAY_AFTER, '');
  const [day, length] = leadingDay(text, order) ?? [];
  if (day === null) return null;
  if (day === undefined) {
    const clock = readClock(text);
    return clock === null ? readSerial(text, from1904) : { clock };
  }
  const rest = text.slice(length).replace(/^(t|,? (as |at |- )?)/, '');
  if (rest === '') return { day };
  const offset = OFFSET.exec(rest);
  const clock = readClock(rest.slice(0, offset?.index));
  if (clock === null) return null;
  if (!offset) return { day, clock };
  const ahead =
    (offset[1] === '-' ? -1 : 1) * (Number(offset[2] ?? 0) * HOUR + Number(offset[3] ?? 0) * MINUTE);
  const local = toWallTime(Date.parse(day) / 1000 + clock - ahead, zone);
  return { day: local.slice(0, 10), clock: readClock(local.slice(11)) ?? 0 };
}
