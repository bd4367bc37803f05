import { VisuallyHidden } from '@mantine/core';
import { cssColor } from '@renderer/ui/badges';
import { formatDay } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { lengthOf } from '@shared/domain/free-time';
import type { Lane } from '@shared/domain/timeline';
import { keyOf } from '@shared/timer/entries';
import { isUnclassified, subjectOf } from '@shared/timer/state';
import { IconLock, IconPlayerPlayFilled } from '@tabler/icons-react';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import { projectColor } from '../../projects/picker';
import classes from './block.module.css';
import type { CalendarDay, Stretch } from './days';
import { boxOf, clockOf, timesOf } from './geometry';

interface BlockProps extends ComponentProps<'button'> {
  day: CalendarDay;
  piece: Stretch & Lane;
  whole: Stretch;
  /** Why it cannot be dragged. */
  fixed: string | null;
  isDrafted: boolean;
}

/** One day's part of an activity. Its edges carry `data-grip`. */
export function Block({ day, piece, whole, fixed, isDrafted, ...handlers }: BlockProps): ReactNode {
  const { entry, lane, lanes } = piece;
  const { work } = entry;
  const isRunning = entry.end === null;
  const [comesIn, goesOn] = [whole.start < piece.start, whole.end > piece.end];
  const subject = [subjectOf(work), work.names.client].filter(Boolean).join(' · ');
  const times = isRunning ? `Desde ${clockOf(whole.start)}` : timesOf(whole);
  const duration = formatDuration(lengthOf(whole), 'minutes');
  const notes = [
    comesIn && 'Começou em outro dia',
    goesOn && 'Continua no dia seguinte',
    isRunning && 'Em andamento',
    entry.placed && 'Horário escolhido pela grade da semana',
    fixed,
  ];
  const facts = [work.description, subject, `${formatDay(day.day)} ${times} (${duration})`, ...notes].filter(
    Boolean,
  );
  const color = projectColor(work.project_id);
  const style = {
    ...boxOf(piece, day),
    '--lane': lane,
    '--lanes': lanes,
    '--color': color && cssColor(color),
  };
  return (
    <button
      type="button"
      className={classes.block}
      style={style as CSSProperties}
      title={facts.join('\n')}
      data-entry={keyOf(entry)}
      data-fixed={fixed ? true : undefined}
      data-running={isRunning || undefined}
      data-unclassified={isUnclassified(work) || undefined}
      data-drafted={isDrafted || undefined}
      data-comes-in={comesIn || undefined}
      data-goes-on={goesOn || undefined}
      {...handlers}
    >
      <VisuallyHidden>{facts.join(', ')}</VisuallyHidden>
      <span className={classes.text} aria-hidden>
        <strong>
          {(entry.locked || entry.invoiceNumber) && <IconLock size={11} />}
          {isRunning && <IconPlayerPlayFilled size={10} />}
          {work.description}
        </strong>
        <span className={classes.subject}>{subject}</span>
        <span className={`${classes.times} figures`}>
          {times}
          <span> · {duration}</span>
        </span>
      </span>
      {!fixed && !comesIn && <span className={classes.grip} data-grip="start" />}
      {!fixed && !goesOn && !isRunning && <span className={classes.grip} data-grip="end" />}
    </button>
  );
}
