import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit } from '@renderer/stores/remembered';
import listClasses from '@renderer/ui/list/list.module.css';
import { shift, weekAround } from '@renderer/ui/list/periods';
import { Stepper } from '@renderer/ui/list/stepper';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Empty, Notice, NoticeAction, Pending } from '@renderer/ui/states';
import { useAction } from '@renderer/ui/use-action';
import { activities } from '@shared/api/work/activities';
import { hoursBank } from '@shared/api/work/hours-bank';
import { daysOf, formatDays, type DayRange } from '@shared/domain/calendar';
import { isFiled, workOf, type TimerWork } from '@shared/timer/state';
import { IconAlertTriangle, IconCalendarWeek, IconCopy, IconLock, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { AddRow } from './add-row';
import { activitiesIn, readEntries, rowKey, toEntry } from './entries';
import { Grid } from './grid';
import { TimesDialog } from './times-dialog';
import { useRows } from './use-rows';
import { nameOf, useWrites, type Write, type Writes } from './use-writes';
import classes from './week.module.css';

export default function Week(): ReactNode {
  const userId = useUser()?.id ?? 0;
  const thisWeek = weekAround(useToday());
  const [week, setWeek] = useKeptForVisit('week-grid:week', thisWeek);
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<TimerWork | null>(null);
  const [timing, setTiming] = useState<Write | null>(null);
  const mayLog = useCan(activities.create);
  const hasRules = useCan(hoursBank.days);
  const logged = useQuery(activities.list, activitiesIn(userId, week));
  const rules = useQuery(hoursBank.days, hasRules ? { query: week } : null);
  const entries = logged.data?.data.map(toEntry) ?? [];
  const rows = useRows(week.from, entries);
  const writes = useWrites(userId, !logged.loading && !logged.error);
  const commit: Writes['commit'] = (place, text) => {
    // Clearing a row's last cell must not take the row from under the cursor.
    rows.pin([place.work]);
    writes.commit(place, text);
  };

  function open(next: DayRange): void {
    setAdded(null);
    setWeek(next);
  }

  function add(work: TimerWork): void {
    rows.pin([work]);
    setAdded(work);
  }

  const copy = useAction(async () => {
    const shown = new Set(rows.all.map(rowKey));
    const missing = (await readEntries(userId, shift(week, -1))).filter(
      ({ row, activity }) => isFiled(workOf(activity)) && !shown.has(row),
    );
    if (missing.length === 0) notify('info', 'A semana anterior não tem outras linhas para copiar.');
    rows.pin(missing.map(({ activity }) => workOf(activity)));
  });

  const buttons = mayLog && (
    <>
      <Button
        variant="default"
        leftSection={<IconCopy size={15} />}
        loading={copy.running}
        onClick={copy.run}
      >
        Copiar linhas da semana anterior
      </Button>
      <Button leftSection={<IconPlus size={15} />} onClick={() => setAdding(true)}>
        Nova linha
      </Button>
    </>
  );
  const isReady = logged.data && (rules.data || !hasRules);
  return (
    <Page actions={buttons}>
      <div className={listClasses.filters}>
        <Stepper unit="Semana" onStep={(step) => open(shift(week, step))}>
          {formatDays(week)}
        </Stepper>
        {week.from !== thisWeek.from && (
          <Button variant="default" size="compact-sm" onClick={() => open(thisWeek)}>
            Esta semana
          </Button>
        )}
      </div>
      {rules.data?.data.some(({ locked }) => locked) && (
        <Notice icon={IconLock}>
          Os dias com cadeado são de um mês fechado. Só um gestor pode reabri-lo.
        </Notice>
      )}
      {isReady && logged.error && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={logged.reload}>Atualizar</NoticeAction>}
        >
          A semana pode estar desatualizada. {logged.error.message}
        </Notice>
      )}
      {writes.refused.map((write) => (
        <Notice
          key={write.place.day + rowKey(write.place.work)}
          tone="warning"
          icon={IconAlertTriangle}
          action={
            <>
              {write.needsTimes && (
                <NoticeAction onClick={() => setTiming(write)}>Informar horário</NoticeAction>
              )}
              <NoticeAction onClick={() => writes.discard(write.place)}>Descartar</NoticeAction>
            </>
          }
        >
          {nameOf(write.place)}: “{write.text}” não foi salvo. {write.reason}
        </Notice>
      ))}
      {isReady ? (
        <div className={classes.scroller}>
          <Grid
            days={daysOf(week)}
            rules={rules.data?.data}
            rows={rows.all}
            added={added}
            entries={entries}
            writes={{ ...writes, commit }}
            onDropRow={rows.unpin}
          />
          {rows.all.length === 0 ? (
            <Empty
              icon={IconCalendarWeek}
              title="Nenhuma hora nesta semana"
              hint="Crie uma linha ou copie as da semana anterior."
            />
          ) : (
            <p className={classes.hint}>
              Digite 1:30, 1,5 ou 1h30. Setas, Tab e Enter salvam e mudam de célula; Esc desiste.
            </p>
          )}
        </div>
      ) : (
        <Pending query={logged.data ? rules : logged} />
      )}
      {timing && (
        <TimesDialog
          userId={userId}
          write={timing}
          onSaved={() => {
            writes.discard(timing.place);
            setTiming(null);
          }}
          onClose={() => setTiming(null)}
        />
      )}
      {adding && <AddRow onAdd={add} onClose={() => setAdding(false)} />}
    </Page>
  );
}
