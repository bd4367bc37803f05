import { Dot } from '@renderer/ui/badges';
import type { TimerWork } from '@shared/timer/state';
import type { ReactNode } from 'react';
import { projectColor } from '../../projects/picker';
import classes from './timer.module.css';

export function ProjectLabel({ work: { project_id, names } }: { work: TimerWork }): ReactNode {
  return (
    <span className={classes.project}>
      <Dot color={projectColor(project_id)} />
      <span>{[names.project, names.client].filter(Boolean).join(' · ')}</span>
    </span>
  );
}
