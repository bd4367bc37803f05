import { addDays, monthOf, shiftMonth, type Day, type DayRange } from './calendar';
import { DAY } from './time';

export const CONTRACT_PERIODS = {
  M: 'Mensal',
  T: 'Trimestral',
  S: 'Semestral',
  A: 'Anual',
  C: 'Contrato',
} as const;
export type ContractPeriod = keyof typeof CONTRACT_PERIODS;

const MONTHS = { M: 1, T: 3, S: 6, A: 12 };
export const WARNING_PERCENT = 60;

export interface ContractTerms {
  start_date: Day;
  finish_date: Day;
  period: ContractPeriod;
  /** Seconds a cycle, until the first of `changes`. */
  quota: number;
  prorate: number;
  /** Oldest first. Each holds for the cycle that holds its day, and the later ones. */
  changes: { starts_on: Day; quota: number }[];
}

/** Its days lie within the term. */
export interface Cycle extends DayRange {
  /** The seconds agreed for a whole cycle. */
  agreed: number;
  /** Less than `agreed` only in a prorated cycle that the term cuts short. */
  quota: number;
}

const monthNumber = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

const lengthOf = ({ from, to }: DayRange): number => (Date.parse(to) - Date.parse(from)) / (DAY * 1000) + 1;

const clamp = (day: Day, { start_date, finish_date }: ContractTerms): Day =>
  day < start_date ? start_date : day > finish_date ? finish_date : day;

function wholeCycle({ start_date, finish_date, period }: ContractTerms, day: Day): DayRange {
  if (period === 'C') return { from: start_date, to: finish_date };
  const elapsed = monthNumber(day) - monthNumber(start_date);
  const first = shiftMonth(monthOf(start_date), elapsed - (elapsed % MONTHS[period]));
  return { from: `${first}-01`, to: addDays(`${shiftMonth(first, MONTHS[period])}-01`, -1) };
}

/** The cycle that holds the day; for a day outside the term, the nearest one. */
export function cycleAt(terms: ContractTerms, day: Day): Cycle {
  const whole = wholeCycle(terms, clamp(day, terms));
  const days = { from: clamp(whole.from, terms), to: clamp(whole.to, terms) };
  const agreed = terms.changes.findLast(({ starts_on }) => starts_on <= days.to)?.quota ?? terms.quota;
  const quota = terms.prorate ? Math.round((agreed * lengthOf(days)) / lengthOf(whole)) : agreed;
  return { ...days, agreed, quota };
}

/** From the first to the one that holds `until`. */
export function cyclesOf(terms: ContractTerms, until = terms.finish_date): Cycle[] {
  const lastDay = clamp(until, terms);
  let cycle = cycleAt(terms, terms.start_date);
  const cycles = [cycle];
  while (cycle.to < lastDay) {
    cycle = cycleAt(terms, addDays(cycle.to, 1));
    cycles.push(cycle);
  }
  return cycles;
}

/** Seconds. */
export interface QuotaUse {
  quota: number;
  spent: number;
}

export type QuotaLevel = 'normal' | 'warning' | 'exhausted';

/** A quota of nothing is exhausted only once something is spent. */
export function quotaLevel(spent: number, quota: number): QuotaLevel {
  if (spent === 0) return 'normal';
  if (spent >= quota) return 'exhausted';
  return spent * 100 >= quota * WARNING_PERCENT ? 'warning' : 'normal';
}

/** The seconds of work that would raise the level; null once the quota is exhausted. */
export function untilNextLevel(spent: number, quota: number): number | null {
  const level = quotaLevel(spent, quota);
  if (level === 'exhausted') return null;
  return Math.max(1, (level === 'warning' ? quota : Math.ceil((quota * WARNING_PERCENT) / 100)) - spent);
}

/**
 * The day on which the quota is reached, if each day takes the average of the cycle's days so far.
 * Null when it lasts the cycle or is already gone, and when the cycle is not under way.
 */
export function runsOutOn({ from, to, quota, spent }: DayRange & QuotaUse, today: Day): Day | null {
  if (today < from || today > to || spent === 0 || spent >= quota) return null;
  const days = Math.ceil((quota * lengthOf({ from, to: today })) / spent);
  return days > lengthOf({ from, to }) ? null : addDays(from, days - 1);
}
