import type { FullWorkedDay } from '../api/work/hours-bank';
import { sumOf } from './rows';
import type { DayKind } from './work-policy';

/** The figures of a month that matter to pay, as people call them. */
export const MONTH_FIGURES = {
  time_total: 'Total',
  expected: 'Previsto',
  time_over: 'BH',
  extra_business: 'HE em dia útil',
  extra_saturday: 'HE no sábado',
  extra_rest: 'HE em domingo ou feriado',
  night: 'Noturnas',
  night_extra: 'HE noturnas',
  short: 'Faltantes',
  time_compensed: 'Compensadas',
} as const;
export type MonthFigure = keyof typeof MONTH_FIGURES;

export function monthFigures(days: FullWorkedDay[]): Record<MonthFigure, number> {
  const extraOn = (kind: DayKind): number => sumOf(days, (day) => (day.kind === kind ? day.time_extra : 0));
  return {
    time_total: sumOf(days, (day) => day.time_total),
    expected: sumOf(days, (day) => day.expected),
    time_over: sumOf(days, (day) => day.time_over),
    extra_business: extraOn('business'),
    extra_saturday: extraOn('saturday'),
    extra_rest: extraOn('rest'),
    night: sumOf(days, (day) => day.night),
    night_extra: sumOf(days, (day) => day.detail.night_extra),
    short: sumOf(days, (day) => day.short),
    time_compensed: sumOf(days, (day) => day.time_compensed),
  };
}
