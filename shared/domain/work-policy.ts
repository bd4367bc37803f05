import { SATURDAY, SUNDAY, weekday, type Day } from './calendar';
import { nationalHolidays, optionalHolidays, type Holiday } from './holidays';
import { HOUR, MINUTE } from './time';

/** In the order of `weekday`, Sunday first. */
export const WEEKDAY_FIELDS = [
  'sunday_seconds',
  'monday_seconds',
  'tuesday_seconds',
  'wednesday_seconds',
  'thursday_seconds',
  'friday_seconds',
  'saturday_seconds',
] as const;
export type WeekdayField = (typeof WEEKDAY_FIELDS)[number];

/** The weekdays that differ from the usual: `daily_seconds` from Monday to Friday, and none at the weekend. */
export type WeekdayHours = Partial<Record<WeekdayField, number | null>>;

/** A null `daily_seconds` leaves to the company's policy the weekdays that are not named. */
export type Schedule = WeekdayHours & { daily_seconds: number | null };

/** Durations are in seconds, and clock times in seconds after midnight. The choices are 1 or 0. */
export interface WorkPolicy extends WeekdayHours {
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
  /** 0 is Sunday. */
  dayOfWeek: number;
  policy: WorkPolicy;
}

export interface PersonRules {
  hired_on: Day | null;
  left_on: Day | null;
  /** Before it nothing counts as missing: the hire date, or else the day the user was created. */
  tracked_from: Day;
  /** Before it no short day comes off the bank, however long ago the person was hired. */
  debits_from: Day;
  /** Without a bank, and before its start date if it has one, all excess is HE. */
  has_bank: number;
  bank_starts_on: Day | null;
  schedules: (Dated & Schedule)[];
  /** A null `seconds` covers whole days. */
  absences: (Dated & { ends_on: Day; kind: AbsenceKind; seconds: number | null })[];
}

/** How a day's shifts met what it asked, in seconds. */
export interface Attendance {
  /** The clock time of the shifts that began on the day. */
  worked: number;
  expected: number;
  short: number;
  /** What the day takes from the bank. */
  compensed: number;
}

/** What one day asks of one person. */
export interface WorkDay extends Omit<CompanyDay, 'dayOfWeek'> {
  /** Before absences. */
  scheduled: number;
  expected: number;
  absences: { kind: AbsenceKind; seconds: number }[];
  tracked: boolean;
  hasBank: boolean;
  /** Whether the day's BH and compensation move the balance. */
  inBank: boolean;
  /** Set in a closed month, to what it was at closing. */
  closed?: Attendance;
}

type DayAsked = Pick<WorkDay, 'kind' | 'scheduled'>;

/** A holiday, or a Sunday that expects no hours. Every second worked on it is HE. */
export const isRestDay = ({ kind, scheduled }: DayAsked): boolean => kind === 'rest' && scheduled === 0;

export const hasToleranceAndBank = ({ kind, scheduled }: DayAsked): boolean =>
  kind === 'business' || scheduled > 0;

/** What a schedule expects on a weekday (0 is Sunday), or null where it does not say. */
export function scheduledSeconds(schedule: Schedule, dayOfWeek: number): number | null {
  const field = WEEKDAY_FIELDS[dayOfWeek];
  const isWeekend = dayOfWeek === SATURDAY || dayOfWeek === SUNDAY;
  const usual = isWeekend && schedule.daily_seconds !== null ? 0 : schedule.daily_seconds;
  return (field && schedule[field]) ?? usual;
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
  return { day, kind, holiday, dayOfWeek, policy };
}

export function personDay(common: CompanyDay, person: PersonRules): WorkDay {
  const { day, kind, holiday, dayOfWeek, policy } = common;
  const isEmployed = day >= (person.hired_on ?? day) && day <= (person.left_on ?? day);
  const own = inForce(person.schedules, day);
  const daily = (own && scheduledSeconds(own, dayOfWeek)) ?? scheduledSeconds(policy, dayOfWeek) ?? 0;
  const scheduled = holiday === null && isEmployed ? daily : 0;
  const hasBank = person.has_bank === 1;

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
    policy: {
      ...policy,
      bank_cap: hasBank ? policy.bank_cap : 0,
      debits_short_days: day >= person.debits_from ? policy.debits_short_days : 0,
    },
    scheduled,
    expected,
    absences,
    tracked: day >= person.tracked_from,
    hasBank,
    inBank: hasBank && day >= (person.bank_starts_on ?? day),
  };
}

const ANYONE: PersonRules = {
  hired_on: null,
  left_on: null,
  tracked_from: '0',
  debits_from: '0',
  has_bank: 1,
  bank_starts_on: null,
  schedules: [],
  absences: [],
};

/** A day under the default policy and the national holidays alone. */
export const workDay = (day: Day): WorkDay =>
  personDay(companyDay(day, { policies: [], holidays: [] }), ANYONE);
