import { formatDuration } from '@shared/domain/duration';
import type { Instant } from '@shared/domain/time';
import { IconLayersIntersect } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DayHeading } from '../../week-grid/day-parts';
import type { CalendarDay } from './days';
import classes from './grid.module.css';

export function Heading({
  day,
  now,
  onClick,
}: {
  day: CalendarDay;
  now: Instant;
  onClick: () => void;
}): ReactNode {
  const { rules, seconds, expected, overlaps } = day;
  const isShort = rules !== undefined && !day.isComplete && day.end <= now;
  return (
    <button
      type="button"
      className={classes.heading}
      aria-current={day.start <= now && now < day.end ? 'date' : undefined}
      onClick={onClick}
    >
      <span className={classes.date}>
        <DayHeading day={day.day} rules={rules} />
      </span>
      <span className="figures" data-empty={seconds === 0 || undefined} data-short={isShort || undefined}>
        {overlaps.length > 0 && (
          <IconLayersIntersect role="img" aria-label="Há sobreposição" size={12} color="var(--danger)" />
        )}
        <strong>{formatDuration(seconds, 'minutes')}</strong>
        {expected > 0 && ` de ${formatDuration(expected, 'minutes')}`}
      </span>
    </button>
  );
}
