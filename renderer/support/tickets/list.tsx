import { Switch } from '@mantine/core';
import { useOffers } from '@renderer/stores/access';
import { useRemembered } from '@renderer/stores/remembered';
import { DateField } from '@renderer/ui/inputs/dates';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { ListPage } from '@renderer/ui/list/list-page';
import { MoreFiltersButton } from '@renderer/ui/list/more-filters';
import { useList, type List } from '@renderer/ui/list/use-list';
import { SLA } from '@shared/api/support/sla';
import { NOT_CLOSED, tickets } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { TeamPicker } from '../../people/teams/picker';
import { ClientUserPicker, UserPicker } from '../../people/users/picker';
import { OwnQuotas } from './own-quotas';
import { QueueBar } from './queue/bar';
import { useQueueColumns } from './queue/columns';
import { useQueueKeys } from './queue/use-keys';
import { useQueue } from './queue/use-queue';
import { Views } from './queue/views';
import { ticketScreens } from './screens';
import classes from './tickets.module.css';
import { useIsStaff } from './viewer';

const REFRESH_MS = 120_000;
const MORE = [
  'client_id',
  'user_id',
  'priority_id',
  'team_id',
  'assignee_id',
  'timestamp_start',
  'timestamp_end',
] as const;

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
  const hasPriority = useOffers(SLA);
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
        onChange={(status_id: number | null) => list.setFilters({ status_id, view: null })}
      />
      {hasPriority && (
        <LookupPicker label="Prioridade" endpoint={tickets.priorities} {...field('priority_id')} />
      )}
      <TeamPicker {...field('team_id')} />
      <UserPicker label="Executor" {...field('assignee_id')} />
      <DateField label="Data Início" {...dayField('timestamp_start', '00:00:00')} />
      <DateField label="Data Fim" {...dayField('timestamp_end', '23:59:59')} />
    </div>
  );
}

export default function Tickets(): ReactNode {
  const isStaff = useIsStaff();
  const [refreshes, setRefreshes] = useRemembered('tickets:refresh', true);
  const [expanded, setExpanded] = useRemembered('tickets:more-filters', false);
  const refreshMs = refreshes ? REFRESH_MS : undefined;
  const list = useList(tickets.list, {
    sort: 'updated_at:desc',
    table: 'tickets',
    filters: { status_id: NOT_CLOSED },
    refreshMs,
  });
  const inUse = MORE.filter((name) => list.filter(name).value).length;
  const queue = useQueue(list);
  const columns = useQueueColumns(queue);
  useQueueKeys(queue);
  return (
    <ListPage
      list={{ ...list, rows: queue.rows }}
      columns={columns}
      tone={(row) => (queue.selection.has(row) ? 'selected' : undefined)}
      screens={ticketScreens}
      createLabel="Novo Ticket"
      actions={
        <Switch label="Atualizar" size="xs" checked={refreshes} onChange={() => setRefreshes(!refreshes)} />
      }
      above={
        <>
          {isStaff && expanded && <MoreFilters list={list} />}
          {queue.mayChange && <QueueBar queue={queue} />}
          {!isStaff && <OwnQuotas />}
        </>
      }
    >
      <Views list={list} refreshMs={refreshMs} />
      {isStaff && <MoreFiltersButton opened={expanded} onChange={setExpanded} inUse={inUse} />}
    </ListPage>
  );
}
