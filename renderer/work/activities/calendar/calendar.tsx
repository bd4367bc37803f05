import { Button, Group, SegmentedControl } from '@mantine/core';
import { useCan, usePasses } from '@renderer/stores/access';
import { companyZone, useMinute } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit, useRemembered } from '@renderer/stores/remembered';
import { useTimer } from '@renderer/stores/timer';
import { IconButton } from '@renderer/ui/links';
import { shift, weekAround } from '@renderer/ui/list/periods';
import { Stepper } from '@renderer/ui/list/stepper';
import { Page } from '@renderer/ui/page';
import { Notice, NoticeAction, Pending } from '@renderer/ui/states';
import { activities } from '@shared/api/work/activities';
import { hoursBank } from '@shared/api/work/hours-bank';
import { randomUuid } from '@shared/client/uuid';
import { addDays, daysOf, formatDay, formatDays, weekdayName, type Day } from '@shared/domain/calendar';
import { dayOf, HOUR, MINUTE, type Interval } from '@shared/domain/time';
import type { TimeEntry } from '@shared/timer/entries';
import { timerEntry } from '@shared/timer/ledger';
import { isFiled, unclassifiedWork } from '@shared/timer/state';
import { IconAlertTriangle, IconPlus, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { EntryEditor } from '../editing/entry-editor';
import { useMayEdit } from '../editing/rights';
import { useEntries } from '../editing/use-entries';
import { activityScreens } from '../screens';
import { layOutDay, stretchOf } from './days';
import { Grid, type Zoom } from './grid';

type View = 'day' | 'week';

const VIEWS: { value: View; label: string }[] = [
  { value: 'day', label: 'Dia' },
  { value: 'week', label: 'Semana' },
];

const USUAL_ZOOM: Zoom = { pixelsPerHour: 48, step: 15 * MINUTE };
const ZOOMS: Zoom[] = [
  USUAL_ZOOM,
  { pixelsPerHour: 96, step: 5 * MINUTE },
  { pixelsPerHour: 192, step: 5 * MINUTE },
];

export default function Calendar(): ReactNode {
  const now = useMinute();
  const zone = companyZone();
  const today = dayOf(now, zone);
  const [view, setView] = useRemembered<View>('calendar:view', innerWidth > 760 ? 'week' : 'day');
  const [zoom, setZoom] = useRemembered('calendar:zoom', 0);
  const [chosenDay, setDay] = useKeptForVisit<Day | null>('calendar:day', null);
  const [opened, setOpened] = useState<{ entry: TimeEntry; isNew?: boolean } | null>(null);
  const day = chosenDay ?? today;
  const week = weekAround(day);
  const range = view === 'week' ? week : { from: day, to: day };

  // A day on each side, for the edges of those that end or start near midnight.
  const query = {
    start_date: `${addDays(week.from, -1)} 00:00:00`,
    end_date: `${addDays(week.to, 1)} 23:59:59`,
  };
  const stored = useQuery(activities.timer, { query });
  const hasRules = useCan(hoursBank.days);
  const rules = useQuery(hoursBank.days, hasRules ? { query: week } : null);
  const finished = useEntries(stored);
  const isLoaded = finished !== undefined && (!hasRules || Boolean(rules.data ?? rules.error));
  // Once drawn, the grid stays while another week loads, and so keeps its scroll.
  const [wasLoaded, setWasLoaded] = useState(false);
  if (isLoaded && !wasLoaded) setWasLoaded(true);
  const knownRules = isLoaded ? rules.data?.data : undefined;
  const running = useTimer((state) => state.running);
  const entries = useMemo(
    () => [...(finished ?? []), ...(running ? [timerEntry(running)] : [])],
    [finished, running],
  );
  const stretches = entries.map((entry) => stretchOf(entry, now));
  const days = daysOf(range).map((each) =>
    layOutDay(
      each,
      knownRules?.find((rule) => rule.day === each),
      stretches,
      now,
      zone,
    ),
  );

  const navigate = useNavigate();
  const [mayEdit, hasPage] = [useMayEdit(), usePasses(activityScreens.show)];
  function open(entry: TimeEntry): void {
    const isOnlyRead = entry.locked || (!mayEdit && entry.end !== null);
    if (isOnlyRead && hasPage && entry.id) void navigate(activityScreens.show.to({ id: entry.id }));
    else setOpened({ entry });
  }

  function create({ start, end }: Interval): void {
    const { billable: _, ...last } = useTimer.getState().recent.find(isFiled) ?? unclassifiedWork();
    setOpened({
      entry: { id: null, uuid: randomUuid(), work: { ...last, description: '' }, start, end },
      isNew: true,
    });
  }

  function createInDay(): void {
    const { gaps, pieces, commercial } = days.find((each) => each.day === day) ?? days[0]!;
    const start = Math.max(commercial.start, ...pieces.map(({ end }) => end));
    create(gaps.at(-1) ?? { start, end: start + HOUR });
  }

  const actions = (
    <>
      <Stepper unit={view === 'week' ? 'Semana' : 'Dia'} onStep={(step) => setDay(shift(range, step).from)}>
        {view === 'week' ? formatDays(week) : `${weekdayName(day)}, ${formatDay(day)}`}
      </Stepper>
      <Button variant="default" onClick={() => setDay(null)}>
        Hoje
      </Button>
      <SegmentedControl size="xs" aria-label="Período" data={VIEWS} value={view} onChange={setView} />
      <Group gap={0}>
        <IconButton
          label="Afastar"
          icon={IconZoomOut}
          disabled={zoom === 0}
          onClick={() => setZoom(zoom - 1)}
        />
        <IconButton
          label="Aproximar"
          icon={IconZoomIn}
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        />
      </Group>
      <Button leftSection={<IconPlus size={15} />} onClick={createInDay}>
        Nova atividade
      </Button>
    </>
  );
  return (
    <Page actions={actions}>
      {finished && stored.error && (
        <Notice
          tone="warning"
          icon={IconAlertTriangle}
          action={<NoticeAction onClick={stored.reload}>Atualizar</NoticeAction>}
        >
          O calendário pode estar incompleto. {stored.error.message}
        </Notice>
      )}
      {wasLoaded && (finished || !stored.error) ? (
        <Grid
          isLoading={!isLoaded}
          days={days}
          entries={entries}
          now={now}
          zoom={ZOOMS[zoom] ?? USUAL_ZOOM}
          onOpen={open}
          onCreate={create}
          onDay={(chosen) => {
            setDay(chosen.day);
            setView(view === 'week' ? 'day' : 'week');
          }}
        />
      ) : (
        <Pending query={stored} />
      )}
      {opened && <EntryEditor {...opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}
