import { usePasses } from '@renderer/stores/access';
import { companyZone, formatMoment } from '@renderer/stores/clock';
import { startTimer } from '@renderer/stores/timer';
import { Badge } from '@renderer/ui/badges';
import { ignoreSecondClick } from '@renderer/ui/second-click';
import { useAction } from '@renderer/ui/use-action';
import { useFirstScreenful } from '@renderer/ui/use-first-screenful';
import { addDays, type Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { toWallTime, type Instant, type Interval } from '@shared/domain/time';
import { workOf, type TimerWork } from '@shared/timer/state';
import { IconPlayerPlay } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ActivityMarks } from '../marks';
import { activityScreens } from '../screens';
import type { HistoryDay, HistoryProps, Piece } from './days';
import classes from './history.module.css';
import { ProjectLabel } from './project-label';
import { useUnstoredSeconds } from './use-unstored-seconds';

const PIXELS_PER_DAY = 240;

// A day is parsed as midnight UTC, so it is printed in UTC too.
const LONG_DAY = new Intl.DateTimeFormat('pt-BR', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

function dayName(day: Day, today: Day): string {
  if (day === today) return 'Hoje';
  if (day === addDays(today, -1)) return 'Ontem';
  const year = day.slice(0, 4);
  return LONG_DAY.format(Date.parse(day)) + (today.startsWith(year) ? '' : ` de ${year}`);
}

const clockOf = (instant: Instant): string => toWallTime(instant, companyZone()).slice(11, 16);

function Row({
  piece,
  mayEdit,
  onReplay,
}: {
  piece: Piece;
  mayEdit: boolean;
  onReplay: (work: TimerWork) => void;
}): ReactNode {
  const { activity, start, end, crossesMidnight } = piece;
  const work = workOf(activity);
  const target = mayEdit && !activity.locked ? activityScreens.edit : activityScreens.show;
  const whole = `De ${formatMoment(activity.timestamp_start)} a ${formatMoment(activity.timestamp_end)}`;
  return (
    <li className={classes.row}>
      <Link to={target.to({ id: activity.id })}>
        <span className={classes.description}>
          <ActivityMarks activity={activity} />
          {activity.description}
        </span>
        <ProjectLabel work={work} />
        <span className={classes.type}>
          <Badge>{work.names.type}</Badge>
        </span>
        <span className={classes.times} title={whole} data-part={crossesMidnight || undefined}>
          {clockOf(start)} – {clockOf(end)}
        </span>
        <span className={classes.duration}>{formatDuration(end - start)}</span>
      </Link>
      <button
        type="button"
        title="Retomar"
        aria-label={`Retomar ${activity.description}`}
        onClick={() => onReplay(work)}
      >
        <IconPlayerPlay size={15} />
      </button>
    </li>
  );
}

function DayTotal({ day, seconds, stored }: HistoryDay & { stored: Interval[] }): ReactNode {
  return (
    <span className={classes.duration}>{formatDuration(seconds + useUnstoredSeconds(stored)(day))}</span>
  );
}

export const History = memo(function History({ days, stored, today }: HistoryProps): ReactNode {
  const replay = useAction(startTimer);
  const mayEdit = usePasses(activityScreens.edit);
  return useFirstScreenful(days, PIXELS_PER_DAY).map((history) => (
    <section key={history.day} className={classes.day} aria-label={dayName(history.day, today)}>
      <div className={classes.heading}>
        <h2>{dayName(history.day, today)}</h2>
        <DayTotal {...history} stored={stored} />
      </div>
      <ul onClickCapture={ignoreSecondClick}>
        {history.pieces.map((piece) => (
          <Row key={piece.activity.id} piece={piece} mayEdit={mayEdit} onReplay={replay.run} />
        ))}
      </ul>
    </section>
  ));
});
