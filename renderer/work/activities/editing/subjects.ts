// A subject is what hours are filed under: a project or a ticket.
import { useCan } from '@renderer/stores/access';
import { useCatalog } from '@renderer/stores/catalog';
import { useTimer } from '@renderer/stores/timer';
import type { Option } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import type { Reference } from '@shared/api/core/replies';
import { NOT_CLOSED, tickets } from '@shared/api/support/tickets';
import { TICKET_TYPE_ID } from '@shared/api/work/activity-types';
import type { Catalog } from '@shared/timer/catalog';
import { isFiled, subjectOf, type TimerWork } from '@shared/timer/state';
import { useMemo } from 'react';
import { ticketOption } from '../../../support/tickets/picker';
import { projectOptions } from '../../projects/picker';

const TICKET_TYPE = { id: TICKET_TYPE_ID, name: 'Atendimento' };
const OPEN_TICKETS = { 'tickets.status_id': NOT_CLOSED, sort: 'id:desc' };

export interface Subject extends Option<string> {
  project_id: number | null;
  ticket_id?: number;
  client: string | null;
  /** A ticket has only its own. */
  types: Reference[];
}

export const subjectKey = ({ project_id, ticket_id }: Pick<Subject, 'project_id' | 'ticket_id'>): string =>
  ticket_id ? `ticket ${ticket_id}` : `project ${project_id}`;

export function typesOf({ projects, types }: Catalog, projectId: number | null): Reference[] {
  const project = projects.find(({ id }) => id === projectId);
  return project ? types.filter(({ status_id }) => status_id === project.status_id) : [];
}

/** Each project status has its own types, so one with the same name counts as the same. */
export function fittingType(
  { type_id, names }: TimerWork,
  { ticket_id, types }: Subject,
): Reference | undefined {
  if (ticket_id) return TICKET_TYPE;
  return types.find(({ id }) => id === type_id) ?? types.find(({ name }) => name === names.type);
}

export const filedUnder = (subject: Subject, type: Reference): Partial<TimerWork> => ({
  project_id: subject.project_id,
  ticket_id: subject.ticket_id,
  type_id: type.id,
  names: { project: subject.ticket_id ? null : subject.label, client: subject.client, type: type.name },
});

const subjectOfWork = (work: TimerWork): Subject => ({
  value: subjectKey(work),
  label: subjectOf(work) ?? '',
  detail: work.names.client,
  project_id: work.project_id,
  ticket_id: work.ticket_id,
  client: work.names.client,
  types: [{ id: work.type_id, name: work.names.type }],
});

/** Every project, and the open tickets. With no server, the tickets are those of the last days. */
export function useSubjects(current?: TimerWork): { options: Subject[]; emptyMessage?: string } {
  const { projects, types, emptyMessage } = useCatalog();
  const recent = useTimer((state) => state.recent);
  const [mayList, mayOpen] = [useCan(tickets.list), useCan(tickets.show)];
  const { rows } = useOptions(tickets.list, mayList && mayOpen ? OPEN_TICKETS : null, ticketOption);
  const options = useMemo(() => {
    const byId = new Map(projects.map((project) => [project.id, project]));
    const byStatus = Map.groupBy(types, ({ status_id }) => status_id);
    const listed = [
      ...projectOptions(projects).map((option) => {
        const { client, status_id } = byId.get(option.value)!;
        return {
          ...option,
          project_id: option.value,
          client: client?.name ?? null,
          types: byStatus.get(status_id) ?? [],
        };
      }),
      ...rows.map((ticket) => ({
        ...ticketOption(ticket),
        project_id: null,
        ticket_id: ticket.id,
        client: ticket.client.name,
        types: [TICKET_TYPE],
      })),
    ].map((subject): Subject => ({ ...subject, value: subjectKey(subject) }));
    const known = [
      ...recent.filter(({ ticket_id }) => ticket_id),
      ...(current && isFiled(current) ? [current] : []),
    ];
    const byKey = Map.groupBy([...listed, ...known.map(subjectOfWork)], ({ value }) => value);
    return [...byKey.values()].flatMap((same) => same.slice(0, 1));
  }, [projects, types, rows, recent, current]);
  return { options, emptyMessage };
}
