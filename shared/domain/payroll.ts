import type { FullWorkedDay } from '../api/work/hours-bank';
import type { Day } from './calendar';
import { sumOf } from './rows';
import { reducedNight } from './shifts';
import { HOUR, MINUTE } from './time';
import type { AbsenceKind, DayKind } from './work-policy';

/** What the accountant is told about a person's month, in the order of the file. The last two have no hours. */
export const PAYROLL_EVENTS = {
  extra_business: 'HE em dia útil',
  extra_saturday: 'HE no sábado',
  extra_rest: 'HE em domingo ou feriado',
  night: 'Horas noturnas, de relógio',
  night_reduced: 'Horas noturnas, reduzidas',
  night_extra: 'HE noturnas',
  missing: 'Faltas',
  late: 'Atrasos',
  vacation: 'Férias',
  sick_leave: 'Atestados',
  other: 'Outras ausências',
  compensation: 'Horas compensadas no banco',
  bank: 'Horas creditadas no banco',
  payout: 'Pagamento do banco de horas',
  none: 'Sem ocorrências',
  unrecorded: 'Sem registros, com o mês aberto',
} as const;
export type PayrollEvent = keyof typeof PAYROLL_EVENTS;
export const PAYROLL_EVENT_KEYS = Object.keys(PAYROLL_EVENTS) as PayrollEvent[];

export const HOURS_FORMATS = { decimal: 'Decimal: 1h30 é 1,50', clock: 'Relógio: 1h30 é 1,30' } as const;
export type HoursFormat = keyof typeof HOURS_FORMATS;

export interface PayrollItem {
  event: PayrollEvent;
  seconds: number;
  /** For time not worked, the days on which it fell. */
  days: Day[];
}

type Measure = (day: FullWorkedDay) => number;

const extraOn =
  (kind: DayKind): Measure =>
  (day) =>
    day.kind === kind ? day.time_extra : 0;

const absentFor =
  (kind: AbsenceKind): Measure =>
  (day) =>
    sumOf(day.absences, (absence) => (absence.kind === kind ? absence.seconds : 0));

/** What came off the bank must not come off the pay as well. */
const unpaid: Measure = (day) => day.short - day.detail.debited;

/** One person's month as the events that have any hours. `paidOut` is the seconds of their bank payouts. */
export function payrollItems(days: FullWorkedDay[], paidOut: number): PayrollItem[] {
  const total = (measure: Measure) => ({ seconds: sumOf(days, measure), days: [] });
  const dated = (measure: Measure) => ({
    ...total(measure),
    days: days.filter((day) => measure(day) > 0).map(({ day }) => day),
  });
  const night = total((day) => day.night);
  const items: Partial<Record<PayrollEvent, Omit<PayrollItem, 'event'>>> = {
    extra_business: total(extraOn('business')),
    extra_saturday: total(extraOn('saturday')),
    extra_rest: total(extraOn('rest')),
    night,
    night_reduced: { seconds: reducedNight(night.seconds), days: [] },
    night_extra: total((day) => day.detail.night_extra),
    missing: dated((day) => (day.missing ? unpaid(day) : 0)),
    late: dated((day) => (day.missing ? 0 : unpaid(day))),
    vacation: dated(absentFor('vacation')),
    sick_leave: dated(absentFor('sick_leave')),
    other: dated(absentFor('other')),
    compensation: dated((day) => day.time_compensed),
    bank: total((day) => day.time_over),
    payout: { seconds: paidOut, days: [] },
  };
  return PAYROLL_EVENT_KEYS.flatMap((event) => (items[event]?.seconds ? { event, ...items[event] } : []));
}

/** Hours with two places: hundredths, or minutes. A month's total is rounded once, to the nearest. */
export function payrollQuantity(seconds: number, format: HoursFormat): number {
  if (format === 'decimal') return Math.round((seconds * 100) / HOUR) / 100;
  const minutes = Math.round(seconds / MINUTE);
  return (Math.floor(minutes / 60) * 100 + (minutes % 60)) / 100;
}
