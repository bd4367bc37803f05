import { Button } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import type { Column } from '@renderer/ui/list/data-table';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import { usePasses } from '@renderer/stores/access';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { payroll, type PayrollRow } from '@shared/api/work/payroll';
import { counted } from '@shared/domain/counts';
import { formatDuration } from '@shared/domain/duration';
import { formatScaled, toScaled } from '@shared/domain/money';
import { PAYROLL_EVENTS } from '@shared/domain/payroll';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { TeamPicker } from '../../people/teams/picker';
import { bankScreens } from '../bank/screens';
import { MonthStepper } from '../closings/month-stepper';
import { closingScreens } from '../closings/screens';
import { useClosingMonth } from '../closings/use-month';
import { SettingsForm } from './settings-form';

const NAMES_SHOWN = 5;

const COLUMNS: Column<PayrollRow>[] = [
  { header: 'Usuário', sort: 'user', cell: (row) => row.user.name },
  { header: 'Matrícula', width: 100, kind: 'figures', cell: (row) => row.employee_code },
  { header: 'Evento', width: 216, cell: (row) => PAYROLL_EVENTS[row.event] },
  { header: 'Código', width: 84, kind: 'figures', cell: (row) => row.event_code },
  { header: 'Dias', kind: 'wrap', cell: (row) => row.days.map((day) => day.slice(8)).join(', ') },
  { header: 'Horas', width: 100, kind: 'number', cell: (row) => formatDuration(row.seconds) },
  {
    header: 'No arquivo',
    width: 104,
    kind: 'number',
    cell: (row) => formatScaled(toScaled(row.quantity, 2), 2),
  },
];

export default function PayrollList(): ReactNode {
  const choice = useClosingMonth();
  const { month } = choice;
  const navigate = useNavigate();
  const list = useList(payroll.list, { sort: 'user:asc', query: { month } });
  const settings = useQuery(payroll.settings, {}).data;
  const opensMonth = usePasses(bankScreens.month);
  const [isEditing, setEditing] = useState(false);
  const pending = list.data?.pending.map(({ name }) => name) ?? [];
  const toClosing = (): void => void navigate(`${closingScreens.list.path}?month=${month}`);
  return (
    <>
      <ListPage
        list={list}
        emptyHint="Aqui aparecem as horas extras, noturnas e de falta de quem tem o mês fechado."
        screens={{}}
        columns={COLUMNS}
        linkTo={(row) => (opensMonth ? bankScreens.month.to({ userId: row.user_id, month }) : undefined)}
        actions={
          <>
            <MonthStepper {...choice} />
            <Button variant="default" disabled={!settings} onClick={() => setEditing(true)}>
              Códigos e formato
            </Button>
          </>
        }
        above={
          pending.length > 0 && (
            <Notice
              tone="warning"
              icon={IconAlertTriangle}
              action={<NoticeAction onClick={toClosing}>Ir ao fechamento</NoticeAction>}
            >
              Para exportar, falta fechar o mês de{' '}
              {pending.length > NAMES_SHOWN
                ? counted(pending.length, 'pessoa', 'pessoas')
                : pending.join(', ')}
              .
            </Notice>
          )
        }
      >
        <TeamPicker {...list.filter('team_id')} />
      </ListPage>
      {isEditing && settings && <SettingsForm settings={settings} onClose={() => setEditing(false)} />}
    </>
  );
}
