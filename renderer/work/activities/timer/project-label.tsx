import { Dot } from '@renderer/ui/badges';
import { subjectOf, type TimerWork } from '@shared/timer/state';
import type { ReactNode } from 'react';
import { projectColor } from '../../projects/picker';
import classes from './timer.module.css';

export function ProjectLabel({ work }: { work: TimerWork }): ReactNode {
  return (
    <span className={classes.project}>
      <Dot color={projectColor(work.project_id)} />
      <span>{[subjectOf(work), work.names.client].filter(Boolean).join(' · ')}</span>
    </span>
  );
}
