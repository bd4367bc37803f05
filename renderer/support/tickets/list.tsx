import { SegmentedControl, Switch } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useRemembered } from '@renderer/stores/remembered';
import { DateField } from '@renderer/ui/inputs/dates';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { MoreFiltersButton } from '@renderer/ui/list/more-filters';
import { useList, type List } from '@renderer/ui/list/use-list';
import { NOT_CLOSED, tickets } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { TeamPicker } from '../../people/teams/picker';
import { ClientUserPicker, UserPicker } from '../../people/users/picker';
import { NARROW_COLUMNS, TICKET_COLUMNS } from './columns';
import { OwnQuotas } from './own-quotas';
import { ticketScreens } from './screens';
import classes from './tickets.module.css';
import { useIsStaff } from './viewer';

const REFRESH_MS = 120_000;
const { id, title, user, client, teams, executors, updated, status } = TICKET_COLUMNS;
const STAFF_COLUMNS = [
  id,
  { ...title, wraps: true },
  { ...user, width: '11%' as const, wraps: true },
  { ...client, width: '13%' as const, wraps: true },
  { ...teams, width: 88, wraps: true },
  { ...executors, width: '11%' as const, wraps: true },
  updated,
  status,
];
const CLIENT_COLUMNS = [id, { ...title, width: '45%' as const }, user, updated, status];
const QUICK_FILTERS = [
  { value: String(NOT_CLOSED), label: 'Não Fechados' },
  { value: 'all', label: 'Todos' },
];
const MORE = ['client_id', 'user_id', 'team_id', 'assignee_id', 'timestamp_start', 'timestamp_end'] as const;

type TicketList = List<typeof tickets.list>;

function MoreFilters({ list }: { list: TicketList }): ReactNode {
  const field = (name: (typeof MORE)[number] | 'status_id') => ({
    ...list.filter(name),
    inline: undefined,
    clearable: true,
  });
  const dayField = (name: 'timestamp_start' | 'timestamp_end', time: string) => ({
    value: list.filter<string>(name).value?.slice(0, 10),
    onChange: (day: string | null) => list.setFilters({ [name]: day && `${day} ${time}` }),
  });
  const chosenStatus = field('status_id');
  return (
    <div className={classes.moreFilters} role="group" aria-label="Mais filtros">
      <ClientPicker
        {...field('client_id')}
        onChange={(client_id: number | null) => list.setFilters({ client_id, user_id: null })}
      />
      <ClientUserPicker label="Solicitante" clientId={field('client_id').value} {...field('user_id')} />
      <LookupPicker
        label="Status"
        endpoint={tickets.statuses}
        {...chosenStatus}
        value={chosenStatus.value === NOT_CLOSED ? null : chosenStatus.value}
      />
      <TeamPicker {...field('team_id')} />
      <UserPicker label="Executor" {...field('assignee_id')} />
      <DateField label="Data Início" {...dayField('timestamp_start', '00:00:00')} />
      <DateField label="Data Fim" {...dayField('timestamp_end', '23:59:59')} />
    </div>
  );
}

export default function Tickets(): ReactNode {
  const isStaff = useIsStaff();
  const isNarrow = useMediaQuery('(max-width: 760px)', false, { getInitialValueInEffect: false });
  const [refreshes, setRefreshes] = useRemembered('tickets:refresh', true);
  const [expanded, setExpanded] = useRemembered('tickets:more-filters', false);
  const list = useList(tickets.list, {
    sort: 'updated_at:desc',
    table: 'tickets',
    filters: { status_id: NOT_CLOSED },
    refreshMs: refreshes ? REFRESH_MS : undefined,
  });
  const inUse = MORE.filter((name) => list.filter(name).value).length;
  const wideColumns = isStaff ? STAFF_COLUMNS : CLIENT_COLUMNS;
  return (
    <ListPage
      list={list}
      columns={isNarrow ? NARROW_COLUMNS : wideColumns}
      screens={ticketScreens}
      createLabel="Novo Ticket"
      actions={
        <Switch label="Atualizar" size="xs" checked={refreshes} onChange={() => setRefreshes(!refreshes)} />
      }
      above={isStaff ? expanded && <MoreFilters list={list} /> : <OwnQuotas />}
    >
      <SegmentedControl
        size="xs"
        aria-label="Tickets mostrados"
        data={QUICK_FILTERS}
        value={String(list.filter('status_id').value ?? 'all')}
        onChange={(choice) => list.setFilters({ status_id: choice === 'all' ? null : NOT_CLOSED })}
      />
      {isStaff && <MoreFiltersButton opened={expanded} onChange={setExpanded} inUse={inUse} />}
    </ListPage>
  );
}
