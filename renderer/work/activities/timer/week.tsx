import { weekAround } from '@renderer/ui/list/periods';
import { daysOf, shortWeekday, type Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import { HOUR } from '@shared/domain/time';
import type { ReactNode } from 'react';
import type { HistoryProps } from './days';
import { useUnstoredSeconds } from './use-unstored-seconds';
import classes from './week.module.css';

const FULL_BAR = 8 * HOUR;

/** Today's and the week's totals, with the running timer and the queued entries counted in. */
export function Week({ days, stored, today }: HistoryProps): ReactNode {
  const unstoredIn = useUnstoredSeconds(stored);
  const secondsIn = (day: Day): number =>
    (days.find((past) => past.day === day)?.seconds ?? 0) + unstoredIn(day);
  const week = daysOf(weekAround(today)).map((day) => ({
    day,
    seconds: secondsIn(day),
  }));
  const longest = Math.max(FULL_BAR, ...week.map(({ seconds }) => seconds));
  return (
    <section className={classes.week} aria-label="Resumo da semana">
      <dl>
        <div>
          <dt>Hoje</dt>
          <dd>{formatDuration(secondsIn(today))}</dd>
        </div>
        <div>
          <dt>Esta semana</dt>
          <dd>{formatDuration(sumOf(week, ({ seconds }) => seconds))}</dd>
        </div>
      </dl>
      <ol>
        {week.map(({ day, seconds }) => (
          <li key={day} aria-current={day === today ? 'date' : undefined}>
            <span>{shortWeekday(day)}</span>
            <span>{seconds > 0 ? formatDuration(seconds, 'minutes') : '-'}</span>
            <div>
              <div style={{ width: `${(100 * seconds) / longest}%` }} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
