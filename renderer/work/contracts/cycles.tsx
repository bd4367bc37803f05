import { Box } from '@mantine/core';
import { useCan, usePasses } from '@renderer/stores/access';
import { useToday } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Chart } from '@renderer/ui/charts/chart';
import { Picker } from '@renderer/ui/inputs/picker';
import { RecordLink } from '@renderer/ui/links';
import type { Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { SubList } from '@renderer/ui/record/sub-list';
import { Pending } from '@renderer/ui/states';
import { activities } from '@shared/api/work/activities';
import { contracts, type ChargedWork, type CycleUse } from '@shared/api/work/contracts';
import { formatDays, formatMonth, monthOf, type Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { Fragment, useState, type ReactNode } from 'react';
import { ACTIVITY_COLUMNS } from '../activities/columns';
import { activityScreens } from '../activities/screens';
import { hoursPeriod } from '../reports/figures';
import { projectScreens } from '../projects/screens';
import { ticketScreens } from '../../support/tickets/screens';
import { CycleSummary } from './cycle-summary';

const CYCLES_CHARTED = 24;

const WORK_COLUMNS: Column<ChargedWork>[] = [
  {
    header: 'Projeto ou ticket',
    cell: ({ project, ticket }) =>
      ticket ? (
        <RecordLink
          screen={ticketScreens.show}
          record={{ ...ticket, name: `#${ticket.id} ${ticket.name}` }}
        />
      ) : (
        <RecordLink screen={projectScreens.show} record={project} />
      ),
  },
  { header: 'Horas', width: 112, kind: 'number', cell: ({ seconds }) => formatDuration(seconds) },
];

const { start, description, user, total } = ACTIVITY_COLUMNS;

function CycleActivities({ id, cycle }: { id: number; cycle: CycleUse }): ReactNode {
  const title = useCan('activities.all') ? 'Atividades do ciclo' : 'Minhas atividades no ciclo';
  return (
    usePasses(activityScreens.list) && (
      <SubList
        title={title}
        endpoint={activities.list}
        input={{ query: { contract_id: id, ...hoursPeriod(cycle), sort: 'timestamp_start:desc' } }}
        columns={[start, description, { ...user, width: '22%' }, total]}
        show={activityScreens.show}
        empty="Nenhuma atividade"
      />
    )
  );
}

interface CyclesProps {
  id: number;
  current: CycleUse;
  /** Shown under the chosen cycle's summary. */
  children: ReactNode;
}

/** The use of each cycle, and the hours behind the chosen one. */
export function Cycles({ id, current, children }: CyclesProps): ReactNode {
  const today = useToday();
  const query = useQuery(contracts.cycles, { params: { id } });
  const [chosen, choose] = useState<Day | null>(null);
  const cycles = query.data?.data ?? [current];
  const cycle = cycles.find(({ from }) => from === chosen) ?? current;
  const options = cycles.toReversed().map((each) => ({ value: each.from, label: formatDays(each) }));
  return (
    <>
      <Section
        title="Ciclo"
        actions={
          <Box w={220}>
            <Picker label="Ciclo" inline="bar" options={options} value={cycle.from} onChange={choose} />
          </Box>
        }
      >
        <CycleSummary cycle={cycle} today={today} />
      </Section>
      {children}
      {query.error && <Pending query={query} />}
      {cycles.length > 1 && (
        <Section title="Uso por ciclo">
          <Box p="md">
            <Chart
              label="Horas gastas por ciclo"
              measure="duration"
              names={{ value: 'Gastas', target: 'Contratadas' }}
              bars={cycles.slice(-CYCLES_CHARTED).map(({ from, spent, quota }) => ({
                name: formatMonth(monthOf(from)),
                value: spent,
                target: quota,
              }))}
            />
          </Box>
        </Section>
      )}
      <Fragment key={cycle.from}>
        <SubList
          title="Horas do ciclo"
          endpoint={contracts.hours}
          input={{ params: { id }, query: { day: cycle.from } }}
          columns={WORK_COLUMNS}
          empty="Nenhuma hora neste ciclo"
        />
        <CycleActivities id={id} cycle={cycle} />
      </Fragment>
    </>
  );
}
