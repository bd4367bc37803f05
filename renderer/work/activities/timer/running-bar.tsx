import { Button } from '@mantine/core';
import { companyZone, useToday } from '@renderer/stores/clock';
import { stopTimer } from '@renderer/stores/timer';
import { Elapsed } from '@renderer/ui/elapsed';
import { BudgetLeft, QuotaLeft } from '@renderer/ui/quota-left';
import { ignoreSecondClick } from '@renderer/ui/second-click';
import { useAction } from '@renderer/ui/use-action';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import { timerEntry } from '@shared/timer/ledger';
import type { TimerState } from '@shared/timer/state';
import { IconPlayerStopFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { BillableCell, DescriptionCell, StartCell, SubjectCell, TypeCell } from '../editing/cells';
import { EntryMenu } from '../editing/entry-menu';
import { useRights } from '../editing/rights';
import classes from './timer.module.css';

export function RunningBar({ running }: { running: NonNullable<TimerState['running']> }): ReactNode {
  const stop = useAction(stopTimer);
  const entry = timerEntry(running);
  const { start } = entry;
  const cell = { entry, editable: useRights(entry).change };
  const started = toWallTime(start, companyZone());
  const since = started.startsWith(useToday()) ? started.slice(11, 16) : formatWallTime(started, 'minutes');
  return (
    <section className={classes.bar} data-running aria-label="Atividade em andamento">
      <div className={classes.work}>
        <strong className={classes.runningTitle}>
          <DescriptionCell {...cell} />
        </strong>
        <div className={classes.runningDetails}>
          <SubjectCell {...cell} />
          <TypeCell {...cell} />
          <BillableCell {...cell} />
          <span className={classes.since}>
            desde <StartCell {...cell} text={since} />
          </span>
          <QuotaLeft />
          <BudgetLeft />
          <EntryMenu entry={entry} />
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
