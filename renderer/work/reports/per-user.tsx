import { Group } from '@mantine/core';
import { useOffers, usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { Chart } from '@renderer/ui/charts/chart';
import { Figure } from '@renderer/ui/charts/figure';
import { ExportButton } from '@renderer/ui/files/export-button';
import type { Column } from '@renderer/ui/list/data-table';
import { listLink } from '@renderer/ui/list/list-link';
import { ReportPage } from '@renderer/ui/report/report-page';
import { useReport } from '@renderer/ui/report/use-report';
import { BILLABLE_HOURS } from '@shared/api/work/activities';
import {
  expectedSeconds,
  hoursReports,
  loggedPercentage,
  type LoggedHours,
  type PerUserRow,
} from '@shared/api/work/hours-reports';
import { formatDuration } from '@shared/domain/duration';
import { sumOf } from '@shared/domain/rows';
import { HOUR } from '@shared/domain/time';
import type { ReactNode } from 'react';
import { BillablePicker } from '../activities/billable-picker';
import { activityScreens } from '../activities/screens';
import { useSeesOthers } from '../activities/sees-others';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { perUserPeriod } from './figures';

function hoursColumns(businessHours: number, hasBillable: boolean): Column<LoggedHours>[] {
  const percentage = (row: LoggedHours): string | null => {
    const share = loggedPercentage(row, businessHours);
    return share === null ? null : `${share}%`;
  };
  const look = { kind: 'number', width: 150 } as const;
  return [
    {
      ...look,
      header: 'Horas Previstas',
      cell: (row) => formatDuration(expectedSeconds(row, businessHours)),
    },
    { ...look, header: 'Horas Lançadas', cell: (row) => formatDuration(row.time_total) },
    { ...look, header: '% Lançado', cell: percentage },
    ...(hasBillable
      ? [
          {
            ...look,
            header: 'Horas Faturáveis',
            cell: (row: LoggedHours) => formatDuration(row.time_billable ?? 0),
          },
        ]
      : []),
  ];
}

export default function HoursPerUser(): ReactNode {
  const report = useReport<{ team_ids: number[]; user_ids: number[]; billable: number }>();
  const [seesOthers, opensList] = [useSeesOthers(), usePasses(activityScreens.list)];
  const { range, filters } = report;
  const request = range && { ...filters, ...perUserPeriod(range) };
  const query = useQuery(hoursReports.perUser, request && { query: request }, { keepPrevious: true });
  const { data: rows = [], total_days, business_days, business_hours = 0 } = query.data ?? {};
  const bars = rows.map((row) => ({
    name: row.user.name,
    value: row.time_total,
    target: expectedSeconds(row, business_hours),
  }));
  const everyone = {
    time_total: sumOf(bars, ({ value }) => value),
    time_billable: sumOf(rows, (row) => row.time_billable ?? 0),
    expected: sumOf(bars, ({ target }) => target),
  };
  const columns = hoursColumns(business_hours, useOffers(BILLABLE_HOURS));

  return (
    <ReportPage<PerUserRow>
      report={report}
      query={query}
      rows={rows}
      columns={[{ header: 'Usuário', cell: (row) => row.user.name }, ...columns]}
      totals={Object.fromEntries(columns.map(({ header, cell }) => [header, cell(everyone)]))}
      linkTo={({ user_id }) =>
        opensList ? listLink(activityScreens.list, { user_id, billable: filters.billable }, range) : undefined
      }
      exportButton={request && <ExportButton endpoint={hoursReports.perUser} query={request} />}
      chart={
        <>
          <Group gap={40}>
            <Figure label="Dias no período">{total_days}</Figure>
            <Figure label="Dias úteis">{business_days}</Figure>
            <Figure label="Horas úteis">{formatDuration(business_hours * HOUR)}</Figure>
          </Group>
          <Chart
            label="Horas lançadas por usuário"
            measure="duration"
            names={{ value: 'Lançadas', target: 'Previstas' }}
            bars={bars}
          />
        </>
      }
    >
      {seesOthers && <TeamPicker multiple label="Times" {...report.filter('team_ids')} />}
      {seesOthers && <UserPicker multiple label="Usuários" {...report.filter('user_ids')} />}
      <BillablePicker {...report.filter('billable')} />
    </ReportPage>
  );
}
