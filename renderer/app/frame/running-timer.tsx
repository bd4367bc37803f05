import { IconPlayerStopFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { stopTimer, useTimer } from '../../stores/timer';
import { Elapsed } from '../../ui/elapsed';
import { IconButton } from '../../ui/links';
import { QuotaLeft } from '../../ui/quota-left';
import { useAction } from '../../ui/use-action';
import classes from './frame.module.css';

export function RunningTimer(): ReactNode {
  const running = useTimer((state) => state.running);
  const stop = useAction(stopTimer);
  if (!running) return null;
  return (
    <div className={classes.timer} role="group" aria-label="Timer em andamento">
      <Link to="/timer">
        <span className={classes.timerWork}>{running.work.description}</span>
        <QuotaLeft className={classes.timerQuota} />
        <Elapsed since={running.start} />
      </Link>
      <IconButton
        label="Parar timer"
        icon={IconPlayerStopFilled}
        size={24}
        radius="xl"
        c="inherit"
        loading={stop.running}
        onClick={stop.run}
      />
    </div>
  );
}
