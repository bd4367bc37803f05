import { Button } from '@mantine/core';
import { usePasses } from '@renderer/stores/access';
import { companyZone, useToday } from '@renderer/stores/clock';
import { stopTimer } from '@renderer/stores/timer';
import { Badge } from '@renderer/ui/badges';
import { Elapsed } from '@renderer/ui/elapsed';
import { IconButton } from '@renderer/ui/links';
import { QuotaLeft } from '@renderer/ui/quota-left';
import { ignoreSecondClick } from '@renderer/ui/second-click';
import { useAction } from '@renderer/ui/use-action';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import type { TimerState } from '@shared/timer/state';
import { IconPencil, IconPlayerStopFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { NOT_BILLABLE } from '../marks';
import { activityScreens } from '../screens';
import { ProjectLabel } from './project-label';
import classes from './timer.module.css';

export function RunningBar({
  running: { work, start, activityId },
}: {
  running: NonNullable<TimerState['running']>;
}): ReactNode {
  const stop = useAction(stopTimer);
  const navigate = useNavigate();
  const mayEdit = usePasses(activityScreens.edit);
  const started = toWallTime(start, companyZone());
  const since = started.startsWith(useToday()) ? started.slice(11, 16) : formatWallTime(started, 'minutes');
  return (
    <section className={classes.bar} data-running aria-label="Atividade em andamento">
      <div className={classes.work}>
        <strong className={classes.runningTitle}>{work.description}</strong>
        <div className={classes.runningDetails}>
          <ProjectLabel work={work} />
          <Badge>{work.names.type}</Badge>
          {work.billable === false && <Badge>{NOT_BILLABLE}</Badge>}
          <span>desde {since}</span>
          <QuotaLeft />
          {mayEdit && activityId !== null && (
            <IconButton
              label="Editar a atividade em andamento"
              icon={IconPencil}
              size={26}
              onClick={() => void navigate(activityScreens.edit.to({ id: activityId }))}
            />
          )}
        </div>
      </div>
      <div className={classes.controls} onClickCapture={ignoreSecondClick}>
        <span className={classes.clock}>
          <Elapsed since={start} />
        </span>
        <Button
          size="md"
          color="red"
          className={classes.go}
          loading={stop.running}
          leftSection={<IconPlayerStopFilled size={16} />}
          onClick={() => stop.run()}
        >
          Parar
        </Button>
      </div>
    </section>
  );
}
