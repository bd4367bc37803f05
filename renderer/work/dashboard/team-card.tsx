import { usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { listLink } from '@renderer/ui/list/list-link';
import { Pager } from '@renderer/ui/list/pager';
import { monthAround } from '@renderer/ui/list/periods';
import { monthClosings, type MonthClosing } from '@shared/api/work/month-closings';
import { formatMonth, monthOf, type Day } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { useState, type ReactNode } from 'react';
import { activityScreens } from '../activities/screens';
import { StateBadge } from '../closings/state';

const COLUMNS: Column<MonthClosing>[] = [
  { header: 'Usuário', width: '28%', cell: (row) => row.user.name },
  { header: 'Situação', cell: (row) => <StateBadge state={row.state} /> },
  { header: 'Lançadas', kind: 'number', cell: (row) => formatDuration(row.time_total) },
  { header: 'Previstas no mês', kind: 'number', cell: (row) => formatDuration(row.expected) },
  { header: 'Dias sem horas', kind: 'number', cell: (row) => row.missing_days.length || null },
];

export function TeamCard({ today }: { today: Day }): ReactNode {
  const [page, setPage] = useState(1);
  const month = monthOf(today);
  const query = useQuery(monthClosings.list, { query: { month, page } }, { keepPrevious: true });
  const opensList = usePasses(activityScreens.list);
  const linkTo = ({ user_id }: MonthClosing): string =>
    listLink(activityScreens.list, { user_id }, monthAround(today));
  return (
    <Card title={`Equipe em ${formatMonth(month)}`} size="full" query={query}>
      {({ data, total, lastPage }) => (
        <div>
          <DataTable label="Equipe" columns={COLUMNS} rows={data} linkTo={opensList ? linkTo : undefined} />
          {lastPage > 1 && <Pager {...{ total, page, lastPage, setPage }} />}
        </div>
      )}
    </Card>
  );
}
