import dayjs, { type Dayjs } from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

/** `YYYY-MM-DD`. A day is text and never meets a time zone. */
export type Day = string;
/** `YYYY-MM`. */
export type Month = string;
/** Both ends are included. */
export interface DayRange {
  from: Day;
  to: Day;
}

export const SATURDAY = 6;
export const SUNDAY = 0;

const LAST_DAY_SHOWING_PREVIOUS_MONTH = 14;

const parse = (day: Day): Dayjs => dayjs.utc(day);
const print = (date: Dayjs): Day => date.toISOString().slice(0, 10);

/** A real day in a believable year, which also catches a mistyped one such as 0226. */
export function isDay(text: string): boolean {
  if (!/^(19[7-9]\d|2[01]\d\d)-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text)) return false;
  // Every month has 28 days, and an export asks this for each of its cells.
  return text.slice(8) <= '28' || print(parse(text)) === text;
}

export const addDays = (day: Day, count: number): Day => print(parse(day).add(count, 'day'));

/** A day that the target month lacks becomes that month's last. */
export const addMonths = (day: Day, count: number): Day => print(parse(day).add(count, 'month'));

/** 0 is Sunday. */
export const weekday = (day: Day): number => parse(day).day();

export const monthOf = (day: Day): Month => day.slice(0, 7);

export function monthRange(month: Month): DayRange {
  const from = `${month}-01`;
  return { from, to: addDays(addMonths(from, 1), -1) };
}

export function daysOf({ from, to }: DayRange): Day[] {
  const days: Day[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}

/** The month that lists open on: the previous one until the 15th, while it is still being closed. */
export function defaultPeriod(today: Day): DayRange {
  const early = Number(today.slice(8)) <= LAST_DAY_SHOWING_PREVIOUS_MONTH;
  return monthRange(monthOf(early ? addMonths(today, -1) : today));
}

/** `DD/MM/YYYY`, from a day or from the start of a date-time. */
export const formatDay = (day: Day): string => `${day.slice(8, 10)}/${day.slice(5, 7)}/${day.slice(0, 4)}`;

export const formatDays = ({ from, to }: DayRange): string => `${formatDay(from)} a ${formatDay(to)}`;

/** Reads a day as people type it: `5/3/2026`, `05.03.26`, `05032026` or `2026-03-05`. `5/3` is in the year of `today`. */
export function parseTypedDay(typed: string, today: Day): Day | null {
  const text = typed.trim().replace(/^\d{1,2}[/.-]\d{1,2}$/, `$&/${today.slice(0, 4)}`);
  if (isDay(text)) return text;
  const match =
    /^(\d{1,2})[/.\- ](\d{1,2})[/.\- ](\d{4}|\d\d)$/.exec(text) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(text);
  if (!match) return null;
  const [, date = '', month = '', year = ''] = match;
  const day = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  return isDay(day) ? day : null;
}

export const isMonth = (text: string): boolean => isDay(`${text}-01`);

export const shiftMonth = (month: Month, count: number): Month => monthOf(addMonths(`${month}-01`, count));

export function monthsOf({ from, to }: DayRange): Month[] {
  const months: Month[] = [];
  for (let month = monthOf(from); month <= monthOf(to); month = shiftMonth(month, 1)) months.push(month);
  return months;
}

/** `MM/YYYY`. */
export const formatMonth = (month: Month): string => `${month.slice(5, 7)}/${month.slice(0, 4)}`;

export const WEEKDAY_NAMES = ['Domingo', 'Segunda', 'Terça', 'Quarta', 'Quinta', 'Sexta', 'Sábado'];

export const weekdayName = (day: Day): string => WEEKDAY_NAMES[weekday(day)] ?? '';

export const shortWeekday = (day: Day): string => weekdayName(day).slice(0, 3);
