import { Slot } from '@renderer/routing/slot';
import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { Attachments } from '@renderer/ui/files/attachments';
import { RecordLink } from '@renderer/ui/links';
import { activities } from '@shared/api/work/activities';
import { contracts } from '@shared/api/work/contracts';
import { LIMITS } from '@shared/api/core/limits';
import { ticketExecutors, ticketTeams } from '@shared/api/support/ticket-assignments';
import { ticketCopies } from '@shared/api/support/ticket-copies';
import { tickets, type Ticket } from '@shared/api/support/tickets';
import { formatDuration } from '@shared/domain/duration';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { activityScreens } from '../../work/activities/screens';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { ChoiceButton } from './choice-modal';
import { ClientContracts } from './client-contracts';
import { Copies } from './copies';
import { Assigned, SideList } from './side-list';
import classes from './tickets.module.css';
import { useIsStaff } from './viewer';

interface Props {
  ticket: Ticket;
  refreshMs: number;
}

const WHOLE = { perPage: LIMITS.perPage };

function Assignments({ ticket: { id }, refreshMs }: Props): ReactNode {
  const params = { id };
  const mayChange = useCan(tickets.update);
  const executors = useQuery(ticketExecutors.list, { params, query: WHOLE }, { refreshMs });
  const teams = useQuery(ticketTeams.list, { params, query: WHOLE }, { refreshMs });
  const addExecutor = mayChange && (
    <ChoiceButton
      icon={IconPlus}
      title="Adicionar executor"
      submitLabel="Adicionar"
      required="Executor é requerido"
      picker={(field) => <UserPicker label="Executor" {...field} />}
      onChoose={(user_id, { write }) =>
        write(ticketExecutors.create, { params, body: { user_id, ticket_id: id } })
      }
    />
  );
  const addTeam = mayChange && (
    <ChoiceButton
      icon={IconPlus}
      title="Adicionar time"
      submitLabel="Adicionar"
      required="Time é requerido"
      picker={(field) => <TeamPicker {...field} />}
      onChoose={(team_id, { write }) =>
        write(ticketTeams.create, { params, body: { team_id, ticket_id: id } })
      }
    />
  );
  return (
    <>
      <SideList title="Executores" empty="Nenhum executor" query={executors} actions={addExecutor}>
        {(row) => (
          <Assigned
            name={row.user.name}
            question="Deseja remover este executor?"
            onRemove={(write) => write(ticketExecutors.remove, { params: { id, assignmentId: row.id } })}
          />
        )}
      </SideList>
      <SideList title="Times" empty="Nenhum time" query={teams} actions={addTeam}>
        {(row) => (
          <Assigned
            name={row.team.name}
            question="Deseja remover este time?"
            onRemove={(write) => write(ticketTeams.remove, { params: { id, assignmentId: row.id } })}
          />
        )}
      </SideList>
    </>
  );
}

function Files({ ticket: { id, attachments } }: Props): ReactNode {
  return (
    <Attachments
      files={attachments}
      refresh={async () => (await call(tickets.show, { params: { id } })).attachments}
      onAdd={
        useCan(tickets.attach) &&
        ((files, write) => write(tickets.attach, { params: { id }, body: {}, files }))
      }
      onRemove={
        useCan(tickets.detach) &&
        ((file, write) => write(tickets.detach, { params: { id, attachmentId: file.id } }))
      }
    />
  );
}

function Activities({ ticket, refreshMs }: Props): ReactNode {
  const filters = { ...WHOLE, ticket_id: ticket.id, sort: 'timestamp_start:desc' };
  const query = useQuery(activities.list, { query: filters }, { refreshMs });
  return (
    <SideList title="Atividades" empty="Nenhuma atividade" query={query}>
      {({ id, user, timestamp_start, timestamp_end, time_total }) => (
        <>
          <div>
            <RecordLink screen={activityScreens.show} record={{ id, name: user.name }} />
            <small>{formatMoment(timestamp_start)}</small>
          </div>
          <span className="figures">{timestamp_end ? formatDuration(time_total) : 'Em curso'}</span>
        </>
      )}
    </SideList>
  );
}

function StatusHistory({ ticket: { id }, refreshMs }: Props): ReactNode {
  const query = useQuery(tickets.statusLogs, { params: { id }, query: WHOLE }, { refreshMs });
  return (
    <SideList title="Histórico de status" empty="Nenhuma mudança" query={query}>
      {({ status, user, created_at }) => (
        <div>
          {status.name}
          <small>{[formatMoment(created_at), user?.name].filter(Boolean).join(' · ')}</small>
        </div>
      )}
    </SideList>
  );
}

export function SideLists(props: Props): ReactNode {
  const isLive = !props.ticket.merged_into_id;
  return (
    <div className={classes.panels}>
      {useCan(contracts.list) && <ClientContracts ticket={props.ticket} />}
      {useIsStaff() && isLive && <Assignments {...props} />}
      {useCan(ticketCopies.list) && isLive && <Copies {...props} />}
      {isLive && <Files {...props} />}
      <Slot name="ticket.panels" ticket={props.ticket} />
      {useCan(activities.list) && <Activities {...props} />}
      {useCan(tickets.statusLogs) && <StatusHistory {...props} />}
    </div>
  );
}
