import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { Picker } from '@renderer/ui/inputs/picker';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { CLOSING_STATES, monthClosings, type MonthClosing } from '@shared/api/work/month-closings';
import { formatDuration } from '@shared/domain/duration';
import { useState, type ReactNode } from 'react';
import { TeamPicker } from '../../people/teams/picker';
import { hasStarted, ManagerActions } from './actions';
import { CloseDialog } from './close-dialog';
import { MonthStepper, type MonthChoice } from './month-stepper';
import { describeProblems } from './problems';
import { closingScreens } from './screens';
import { StateBadge } from './state';
import { StepDialog, type Step } from './step-dialog';

const STATES = Object.entries(CLOSING_STATES).map(([value, label]) => ({ value, label }));

const COLUMNS: Column<MonthClosing>[] = [
  { header: 'Usuário', sort: 'user', width: '15%', cell: (row) => row.user.name },
  { header: 'Situação', width: 112, cell: (row) => <StateBadge state={row.state} /> },
  {
    header: 'Pendências',
    kind: 'wrap',
    cell: (row) => [...describeProblems(row), row.obstacle].filter(Boolean).join('\n'),
  },
  {
    header: 'Total',
    width: 116,
    kind: 'number',
    cell: (row) => formatDuration(row.time_total),
    detail: (row) => `de ${formatDuration(row.expected)}`,
  },
  { header: 'BH', width: 84, kind: 'number', cell: (row) => formatDuration(row.time_over) },
  { header: 'HE', width: 84, kind: 'number', cell: (row) => formatDuration(row.time_extra) },
];

export function Everyone(choice: MonthChoice): ReactNode {
  const { month } = choice;
  const list = useList(monthClosings.list, { sort: 'user:asc', query: { month } });
  const mayClose = useCan(monthClosings.close) && hasStarted(month);
  const [closing, setClosing] = useState(false);
  const [step, setStep] = useState<Step | null>(null);
  const buttons: Column<MonthClosing> = {
    header: 'Ações',
    width: 196,
    kind: 'actions',
    cell: (row) => <ManagerActions closing={row} onStep={setStep} inRow />,
  };
  const team = list.filter('team_id');
  return (
    <>
      <ListPage
        list={list}
        emptyHint="Ninguém tinha horas a lançar neste mês."
        screens={{}}
        columns={mayClose ? [...COLUMNS, buttons] : COLUMNS}
        linkTo={(row) => closingScreens.show.to({ userId: row.user_id, month: row.month })}
        actions={
          <>
            <MonthStepper {...choice} />
            {mayClose && (
              <Button onClick={() => setClosing(true)}>
                {team.value ? 'Fechar para o time' : 'Fechar para todos'}
              </Button>
            )}
          </>
        }
      >
        <TeamPicker {...team} />
        <Picker<string> label="Situação" options={STATES} {...list.filter<string>('state')} />
      </ListPage>
      {step && <StepDialog {...step} onClose={() => setStep(null)} />}
      {closing && <CloseDialog month={month} teamId={team.value} onClose={() => setClosing(false)} />}
    </>
  );
}
