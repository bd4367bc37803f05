import { addDays, addMonths, monthOf, type Day, type DayRange } from './calendar';
import { DAY } from './time';

export const CONTRACT_PERIODS = {
  M: 'Mensal',
  T: 'Trimestral',
  S: 'Semestral',
  A: 'Anual',
  C: 'Contrato',
} as const;
export type ContractPeriod = keyof typeof CONTRACT_PERIODS;

export const CYCLE_MONTHS = { M: 1, T: 3, S: 6, A: 12 };
export const WARNING_PERCENT = 60;

/** One entry of a contract's history. Its quota holds from the first cycle that starts on or after its day. */
export interface HistoryEntry {
  starts_on: Day;
  /** Starts a cycle on `starts_on`, and counts the next ones from it. Null keeps the periodicity as it was. */
  period: ContractPeriod | null;
  /** Seconds a cycle. */
  quota: number;
}

export interface ContractTerms {
  start_date: Day;
  finish_date: Day;
  prorate: number;
  /** What the contract began with. It holds until the first of `changes`, whatever its own day. */
  opening: HistoryEntry & { period: ContractPeriod };
  /** Oldest first. */
  changes: HistoryEntry[];
}

/** Its days lie within the term. */
export interface Cycle extends DayRange {
  period: ContractPeriod;
  /** The seconds agreed for a whole cycle. */
  agreed: number;
  /** Less than `agreed` only in a short cycle of a contract that prorates. */
  quota: number;
  /** Whether the term, or a change of periodicity, cuts it short. */
  short: boolean;
  /** How many days it would have if nothing cut it. */
  wholeDays: number;
}

const monthNumber = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

export const lengthOf = ({ from, to }: DayRange): number =>
  (Date.parse(to) - Date.parse(from)) / (DAY * 1000) + 1;

const clamp = (day: Day, { from, to }: DayRange): Day => (day < from ? from : day > to ? to : day);

const termOf = ({ start_date, finish_date }: ContractTerms): DayRange => ({
  from: start_date,
  to: finish_date,
});

/** The periodicity in force on a day of the term, its own date, and the days of the term that it governs. */
function periodicityAt(
  terms: ContractTerms,
  day: Day,
): { period: ContractPeriod; since: Day; days: DayRange } {
  const changes = terms.changes.filter(({ period }) => period);
  const current = changes.findLast(({ starts_on }) => starts_on <= day);
  const next = changes.find(({ starts_on }) => starts_on > day);
  const term = termOf(terms);
  return {
    period: current?.period ?? terms.opening.period,
    since: (current ?? terms.opening).starts_on,
    days: {
      from: current ? clamp(current.starts_on, term) : term.from,
      to: next ? clamp(addDays(next.starts_on, -1), term) : term.to,
    },
  };
}

/** Every boundary is counted from `since`, so cycles from the 31st return to it after a shorter month. */
function wholeCycle(since: Day, months: number, day: Day): DayRange {
  let elapsed = Math.floor((monthNumber(day) - monthNumber(since)) / months) * months;
  if (addMonths(since, elapsed) > day) elapsed -= months;
  return { from: addMonths(since, elapsed), to: addDays(addMonths(since, elapsed + months), -1) };
}

/** The cycle that holds the day; for a day outside the term, the nearest one. */
export function cycleAt(terms: ContractTerms, anyDay: Day): Cycle {
  const day = clamp(anyDay, termOf(terms));
  const { period, since, days: governed } = periodicityAt(terms, day);
  const whole =
    period === 'C'
      ? governed
      : wholeCycle(period === 'M' ? `${monthOf(since)}-01` : since, CYCLE_MONTHS[period], day);
  const days = { from: clamp(whole.from, governed), to: clamp(whole.to, governed) };
  const agreed = (terms.changes.findLast(({ starts_on }) => starts_on <= days.from) ?? terms.opening).quota;
  const [length, wholeDays] = [lengthOf(days), lengthOf(whole)];
  const quota = terms.prorate ? Math.round((agreed * length) / wholeDays) : agreed;
  return { ...days, period, agreed, quota, short: length < wholeDays, wholeDays };
}

/** The first day of the first cycle that starts on or after the day; null when the term has none. */
export function cycleStartFrom(terms: ContractTerms, day: Day): Day | null {
  const { from, to } = cycleAt(terms, day);
  if (from >= day) return from;
  return to < terms.finish_date ? addDays(to, 1) : null;
}

/** From the one that holds `since` to the one that holds `until`. */
export function cyclesOf(terms: ContractTerms, until = terms.finish_date, since = terms.start_date): Cycle[] {
  const lastDay = clamp(until, termOf(terms));
  let cycle = cycleAt(terms, since);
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
