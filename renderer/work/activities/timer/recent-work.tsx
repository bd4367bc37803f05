import { Box } from '@mantine/core';
import { startTimer, useTimer } from '@renderer/stores/timer';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { ignoreSecondClick } from '@renderer/ui/second-click';
import { useAction } from '@renderer/ui/use-action';
import type { TimerWork } from '@shared/timer/state';
import { IconPlayerPlay } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ProjectLabel } from './project-label';

const TITLE = 'Recentes';

function Replay({ work }: { work: TimerWork }): ReactNode {
  const replay = useAction(() => startTimer(work));
  return (
    <IconButton label={`Retomar ${work.description}`} icon={IconPlayerPlay} onClick={() => replay.run()} />
  );
}

const COLUMNS: Column<TimerWork>[] = [
  { header: 'Descrição', cell: ({ description }) => description },
  { header: 'Projeto', cell: (work) => <ProjectLabel work={work} /> },
  { header: 'Tipo', width: 180, cell: ({ names }) => names.type },
  { header: 'Ações', width: 70, kind: 'actions', cell: (work) => <Replay work={work} /> },
];

/** Stands in for the history while the server cannot give it, so that past work can still be resumed. */
export function RecentWork(): ReactNode {
  const recent = useTimer((state) => state.recent);
  if (recent.length === 0) return null;
  return (
    <Box mb="lg" onClickCapture={ignoreSecondClick}>
      <Section title={TITLE}>
        <DataTable label={TITLE} columns={COLUMNS} rows={recent} />
      </Section>
    </Box>
  );
}
