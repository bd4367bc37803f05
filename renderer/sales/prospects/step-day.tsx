import { useToday } from '@renderer/stores/clock';
import { formatDay, type Day } from '@shared/domain/calendar';
import type { ReactNode } from 'react';

/** When a next step is due. `short` is for a card, which has no room for the date of a late one, nor for a year. */
export function StepDay({ day, short }: { day: Day; short?: boolean }): ReactNode {
  const today = useToday();
  const date = formatDay(day);
  if (day > today) return <span className="figures">{short ? date.slice(0, 5) : date}</span>;
  const late = short ? 'Atrasado' : `Atrasado, ${date}`;
  return (
    <span
      className="figures"
      style={{ color: `var(--${day < today ? 'danger' : 'warning'})`, fontWeight: 550 }}
    >
      {day < today ? late : 'Hoje'}
    </span>
  );
}
