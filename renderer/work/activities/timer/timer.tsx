import { Button, SegmentedControl } from '@mantine/core';
import { Slot } from '@renderer/routing/slot';
import { companyZone, useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit, useRemembered } from '@renderer/stores/remembered';
import { useTimer } from '@renderer/stores/timer';
import { CreateButton } from '@renderer/ui/links';
import { Page } from '@renderer/ui/page';
import { Empty, Pending } from '@renderer/ui/states';
import { activities } from '@shared/api/work/activities';
import { addDays, formatDay } from '@shared/domain/calendar';
import { IconStopwatch } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { ReturnedNotice } from '../../closings/returned-notice';
import { projectScreens } from '../../projects/screens';
import { QueuedEdits } from '../editing/queued-edits';
import { useEntries } from '../editing/use-entries';
import { OwnUnclassifiedNotice } from '../unclassified-notice';
import { groupByDay } from './days';
import { EntryBar, type Mode } from './entry-bar';
import { History } from './history';
import { RecentWork } from './recent-work';
import { RunningBar } from './running-bar';
import classes from './timer.module.css';
import { Unsent } from './unsent';
import { Week } from './week';

const WINDOW_DAYS = 30;

const MODES: { value: Mode; label: string }[] = [
  { value: 'auto', label: 'Automático' },
  { value: 'manual', label: 'Manual' },
];

export default function Timer(): ReactNode {
  const [mode, setMode] = useRemembered<Mode>('timer:mode', 'auto');
  const [windowDays, setWindowDays] = useKeptForVisit('timer:days', WINDOW_DAYS);
  const running = useTimer((state) => state.running);
  const today = useToday();
  const since = addDays(today, -windowDays);
  // Past today too, so that an entry dated ahead by mistake can be seen and corrected.
  const query = { start_date: `${since} 00:00:00`, end_date: `${addDays(today, WINDOW_DAYS)} 23:59:59` };
  const history = useQuery(activities.timer, { query }, { keepPrevious: true });
  const finished = useEntries(history, { isEager: true });
  const awaitsServer = !history.data && !history.error;
  const days = useMemo(() => groupByDay(finished ?? [], since, companyZone()), [finished, since]);
  const pastWork = useMemo(() => days.flatMap(({ pieces }) => pieces.map(({ entry }) => entry.work)), [days]);

  return (
    <Page
      actions={<SegmentedControl size="xs" aria-label="Modo" data={MODES} value={mode} onChange={setMode} />}
    >
      <ReturnedNotice />
      <div className={classes.top}>
        {running && mode === 'auto' ? (
          <RunningBar running={running} />
        ) : (
          <EntryBar mode={mode} pastWork={pastWork} />
        )}
      </div>
      <div className={classes.below}>
        <Slot name="timer.notices" />
        <OwnUnclassifiedNotice />
        <Unsent />
        <QueuedEdits />
        {!finished && history.error && <RecentWork />}
        {finished && <Week days={days} stored={finished} today={today} />}
        {finished && <History days={days} stored={finished} today={today} />}
        {!finished || awaitsServer ? (
          <Pending query={history} />
        ) : (
          <>
            {days.length === 0 && (
              <Empty
                icon={IconStopwatch}
                hint="Diga no que você está trabalhando, escolha o projeto e inicie o timer."
              >
                <CreateButton screen={projectScreens.create} variant="default">
                  Novo projeto
                </CreateButton>
              </Empty>
            )}
            <div className={classes.more}>
              <Button variant="default" onClick={() => setWindowDays(windowDays + WINDOW_DAYS)}>
                Ver Mais
              </Button>
              <span>Desde {formatDay(since)}</span>
            </div>
          </>
        )}
      </div>
    </Page>
  );
}
