import type { WorkedDay } from '@shared/api/work/hours-bank';
import { formatDay, shortWeekday, type Day } from '@shared/domain/calendar';
import { formatExactly } from '@shared/domain/duration';
import { ABSENCE_KINDS } from '@shared/domain/work-policy';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { LOCKED } from '../activities/marks';
import classes from './week.module.css';

export function DayHeading({ day, rules }: { day: Day; rules: WorkedDay | undefined }): ReactNode {
  const absences = rules?.absences.map(({ kind }) => ABSENCE_KINDS[kind]) ?? [];
  const note = [rules?.holiday, ...absences].filter(Boolean).join(', ');
  return (
    <>
      {rules?.locked && <IconLock role="img" aria-label={LOCKED} size={12} />}
      {shortWeekday(day)} {formatDay(day).slice(0, 5)}
      {note && <small title={note}>{note}</small>}
    </>
  );
}

interface TotalProps {
  seconds: number;
  expected: number | undefined;
  /** Only time that is over can fall short. */
  isPast: boolean;
}

export function Total({ seconds, expected, isPast }: TotalProps): ReactNode {
  return (
    <td>
      {formatExactly(seconds)}
      {expected !== undefined && (
        <>
          <small> de {formatExactly(expected)}</small>
          <div className={classes.bar} data-short={(isPast && seconds < expected) || undefined}>
            <div style={{ width: `${seconds && Math.min(100, (100 * seconds) / expected)}%` }} />
          </div>
        </>
      )}
    </td>
  );
}
