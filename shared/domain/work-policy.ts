import { SATURDAY, SUNDAY, weekday, type Day } from './calendar';
import { nationalHolidays, optionalHolidays, type Holiday } from './holidays';
import { HOUR, MINUTE } from './time';

/** Durations are in seconds, and clock times in seconds after midnight. The choices are 1 or 0. */
export interface WorkPolicy {
  daily_seconds: number;
  commercial_start: number;
  commercial_end: number;
  tolerance: number;
  bank_cap: number;
  /** How long BH may stay unused before it is flagged. */
  bank_months: number;
  /** Whether what a short day lacks comes off the bank. */
  debits_short_days: number;
  carnival: number;
  corpus_christi: number;
}

export const DEFAULT_POLICY: WorkPolicy = {
  daily_seconds: 8 * HOUR,
  commercial_start: 8 * HOUR,
  commercial_end: 18 * HOUR,
  tolerance: 10 * MINUTE,
  bank_cap: 2 * HOUR,
  bank_months: 6,
  debits_short_days: 0,
  carnival: 0,
  corpus_christi: 0,
};

export const ABSENCE_KINDS = {
  vacation: 'Férias',
  sick_leave: 'Atestado',
  other: 'Outra',
  compensation: 'Compensação',
} as const;
export type AbsenceKind = keyof typeof ABSENCE_KINDS;

/** `rest` is a Sunday or a holiday, which payroll pays differently from a Saturday. */
export type DayKind = 'business' | 'saturday' | 'rest';

interface Dated {
  starts_on: Day;
}

export interface CompanyRules {
  policies: (WorkPolicy & Dated)[];
  /** A yearly one repeats from its first year on. */
  holidays: (Holiday & { yearly: number })[];
}

export interface CompanyDay {
  day: Day;
  kind: DayKind;
  holiday: string | null;
  policy: WorkPolicy;
}

export interface PersonRules {
  hired_on: Day | null;
  left_on: Day | null;
  /** Before it nothing counts as missing: the hire date, or else the day the user was created. */
  tracked_from: Day;
  /** Null for someone with no bank, whose excess is all HE. */
  bank_starts_on: Day | null;
  /** A null `daily_seconds` goes back to the company's. */
  schedules: (Dated & { daily_seconds: number | null })[];
  /** A null `seconds` covers whole days. */
  absences: (Dated & { ends_on: Day; kind: AbsenceKind; seconds: number | null })[];
}

/** What one day asks of one person. */
export interface WorkDay extends CompanyDay {
  /** Before absences. */
  scheduled: number;
  expected: number;
  absences: { kind: AbsenceKind; seconds: number }[];
  tracked: boolean;
  hasBank: boolean;
  /** Whether the day's BH and compensation move the balance. */
  inBank: boolean;
  /** Set in a closed month, where time stands still at that day. */
  closed_on?: Day;
}

/** The latest to have started by that day. */
export const inForce = <Row extends Dated>(rows: readonly Row[], day: Day): Row | undefined =>
  rows.reduce<Row | undefined>(
    (latest, row) => (row.starts_on <= day && row.starts_on >= (latest?.starts_on ?? '') ? row : latest),
    undefined,
  );

type BuiltInHoliday = Holiday & { option?: 'carnival' | 'corpus_christi' };

const builtInHolidays = new Map<number, BuiltInHoliday[]>();

function holidayOn(day: Day, policy: WorkPolicy, own: CompanyRules['holidays']): string | null {
  const year = Number(day.slice(0, 4));
  const builtIn: BuiltInHoliday[] = builtInHolidays.get(year) ?? [
    ...nationalHolidays(year),
    ...optionalHolidays(year),
  ];
  builtInHolidays.set(year, builtIn);
  const found =
    builtIn.find((holiday) => holiday.day === day && (!holiday.option || policy[holiday.option])) ??
    own.find((holiday) =>
      holiday.yearly ? holiday.day <= day && holiday.day.endsWith(day.slice(4)) : holiday.day === day,
    );
  return found?.name ?? null;
}

export function companyDay(day: Day, { policies, holidays }: CompanyRules): CompanyDay {
  const policy = inForce(policies, day) ?? DEFAULT_POLICY;
  const holiday = holidayOn(day, policy, holidays);
  const dayOfWeek = weekday(day);
  const kind = holiday || dayOfWeek === SUNDAY ? 'rest' : dayOfWeek === SATURDAY ? 'saturday' : 'business';
  return { day, kind, holiday, policy };
}

export function personDay(common: CompanyDay, person: PersonRules): WorkDay {
  const { day, kind, holiday, policy } = common;
  const isEmployed = day >= (person.hired_on ?? day) && day <= (person.left_on ?? day);
  const daily = inForce(person.schedules, day)?.daily_seconds ?? policy.daily_seconds;
  const scheduled = kind === 'business' && isEmployed ? daily : 0;

  // Should a later change leave too little day for all of them, compensation gives way: it costs the person.
  const asked = person.absences
    .filter(({ starts_on, ends_on }) => starts_on <= day && day <= ends_on)
    .toSorted((a, b) => Number(a.kind === 'compensation') - Number(b.kind === 'compensation'));
  let expected = scheduled;
  const absences = [];
  for (const absence of asked) {
    const seconds = Math.min(expected, absence.seconds ?? expected);
    expected -= seconds;
    if (seconds > 0) absences.push({ kind: absence.kind, seconds });
  }

  return {
    day,
    kind,
    holiday,
    policy: person.bank_starts_on ? policy : { ...policy, bank_cap: 0 },
    scheduled,
    expected,
    absences,
    tracked: day >= person.tracked_from,
    hasBank: person.bank_starts_on !== null,
    inBank: person.bank_starts_on !== null && day >= person.bank_starts_on,
  };
}

const ANYONE: PersonRules = {
  hired_on: null,
  left_on: null,
  tracked_from: '0',
  bank_starts_on: '0',
  schedules: [],
  absences: [],
};

/** A day under the default policy and the national holidays alone. */
export const workDay = (day: Day): WorkDay =>
  personDay(companyDay(day, { policies: [], holidays: [] }), ANYONE);
