import { Text } from '@mantine/core';
import { useCan, useOffers } from '@renderer/stores/access';
import { Chart } from '@renderer/ui/charts/chart';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { Picker } from '@renderer/ui/inputs/picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { useList } from '@renderer/ui/list/use-list';
import classes from '@renderer/ui/report/report.module.css';
import { BASELINE } from '@shared/api/core/additions';
import { RATINGS, SCORE_NAMES, SCORES } from '@shared/api/support/ticket-ratings';
import { ticketReport } from '@shared/api/support/ticket-report';
import { tickets } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../../catalog/clients/picker';
import { TeamPicker } from '../../../people/teams/picker';
import { ticketScreens } from '../screens';
import { ClientUserPicker, UserPicker } from '../../../people/users/picker';
import { FIGURE_COLUMNS, useColumns } from './columns';
import { PdfButton } from './pdf-button';
import { RatingSummary } from './ratings';

const SCORE_OPTIONS = SCORES.map((value) => ({ value, label: SCORE_NAMES[value] }));

/** Says whose figures these are, to someone who does not see everyone's. */
function Coverage(): ReactNode {
  const [allHours, allExpenses, teamExpenses] = [
    useCan('activities.all'),
    useCan('list_expenses'),
    useCan('list_team_expenses'),
  ];
  const limits = [
    !allHours && 'As horas são apenas as suas.',
    !allExpenses && `As despesas são apenas as suas${teamExpenses ? ' e as dos seus times' : ''}.`,
  ].filter(Boolean);
  if (!useOffers(BASELINE) || limits.length === 0) return null;
  return (
    <Text size="xs" c="var(--muted)" my="auto">
      {limits.join(' ')}
    </Text>
  );
}

export default function TicketReport(): ReactNode {
  const list = useList(ticketReport.list, {
    sort: 'id:desc',
    table: 'tickets',
    period: (bounds) => ({ timestamp_start: bounds?.start, timestamp_end: bounds?.end }),
  });
  const columns = useColumns();
  const { totals, longest = [] } = list.data ?? {};
  const clientId = list.filter('client_id').value;
  const bars = longest.map((row) => ({ name: `#${row.id} ${row.title}`, value: row.time_total }));
  return (
    <ListPage
      list={list}
      columns={columns}
      screens={{ show: ticketScreens.show }}
      totals={totals && Object.fromEntries(FIGURE_COLUMNS.map(({ header, cell }) => [header, cell(totals)]))}
      actions={<PdfButton clientId={clientId} range={list.period?.range} />}
      above={list.data && <RatingSummary report={list.data} />}
      chart={
        bars.length > 0 && (
          <div className={classes.chart}>
            <Text size="xs" c="var(--muted)">
              Tickets com mais horas
            </Text>
            <Chart
              horizontal
              label="Tickets com mais horas"
              measure="duration"
              names={{ value: 'Horas' }}
              bars={bars}
            />
          </div>
        )
      }
    >
      <ClientPicker
        {...list.filter('client_id')}
        onChange={(client_id: number | null) => list.setFilters({ client_id, user_id: null })}
      />
      <ClientUserPicker label="Solicitante" clientId={clientId} {...list.filter('user_id')} />
      <LookupPicker label="Status" endpoint={tickets.statuses} {...list.filter('status_id')} />
      <TeamPicker {...list.filter('team_id')} />
      <UserPicker label="Executor" {...list.filter('assignee_id')} />
      {useOffers(RATINGS) && (
        <Picker<number> label="Avaliação" options={SCORE_OPTIONS} {...list.filter('rating')} />
      )}
      <Coverage />
    </ListPage>
  );
}
