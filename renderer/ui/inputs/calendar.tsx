import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/pt-br';
import { DatePicker } from '@mantine/dates';
import type { Day, DayRange } from '@shared/domain/calendar';
import { useState, type ReactNode } from 'react';
import { today } from '../../stores/clock';

export type CalendarProps =
  | { day: Day | null; onDay: (day: Day) => void }
  | { range: DayRange | null; onRange: (range: DayRange) => void };

const SETTINGS = {
  locale: 'pt-br',
  firstDayOfWeek: 0 as const,
  weekendDays: [],
  weekdayFormat: 'ddd',
  ariaLabels: {
    nextMonth: 'Próximo mês',
    previousMonth: 'Mês anterior',
    nextYear: 'Próximo ano',
    previousYear: 'Ano anterior',
    nextDecade: 'Próxima década',
    previousDecade: 'Década anterior',
  },
};

export default function Calendar(props: CalendarProps): ReactNode {
  const [firstDay, setFirstDay] = useState<Day | null>(null);
  if ('day' in props) {
    return (
      <DatePicker
        {...SETTINGS}
        value={props.day}
        defaultDate={props.day ?? today()}
        onChange={(day) => day && props.onDay(day)}
      />
    );
  }
  const { range, onRange } = props;
  return (
    <DatePicker
      {...SETTINGS}
      type="range"
      allowSingleDateInRange
      defaultDate={range?.from ?? today()}
      value={firstDay ? [firstDay, null] : [range?.from ?? null, range?.to ?? null]}
      onChange={([from, to]) => (from && to ? onRange({ from, to }) : setFirstDay(from))}
    />
  );
}
