import { useCan } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import type { Option } from '@renderer/ui/inputs/picker';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { useSelection, type Selection } from '@renderer/ui/list/selection';
import type { List } from '@renderer/ui/list/use-list';
import { TICKET_STATUS, tickets, type Ticket } from '@shared/api/support/tickets';
import { useState } from 'react';
import { useStaff } from '../../../people/users/picker';
import { useIsStaff } from '../viewer';
import { useChanges, type QueueField } from './use-changes';
import { useSteadyRows } from './use-steady-rows';

export const FIELD_LABELS: Record<QueueField, string> = {
  priority_id: 'Prioridade',
  assignee_id: 'Executor',
  status_id: 'Status',
};

const NOBODY = { value: 0, label: 'Nenhum' };

/** The picker that is open: in one ticket's row, or for the selection. */
interface Choosing {
  field: QueueField;
  ticketId: number | null;
}

export interface Queue {
  rows: Ticket[];
  mayChange: boolean;
  options: Record<QueueField, Option[]>;
  selection: Selection<Ticket>;
  choosing: Choosing | null;
  choose: (choosing: Choosing | null) => void;
  set: (rows: Ticket[], field: QueueField, value: number) => void;
  take: (rows: Ticket[]) => void;
  close: (rows: Ticket[]) => void;
}

/** The ticket list as a place to work: its selection, and the changes made without leaving it. */
export function useQueue(list: List<typeof tickets.list>): Queue {
  const [isStaff, mayUpdate] = [useIsStaff(), useCan(tickets.update)];
  const mayChange = isStaff && mayUpdate;
  const me = useAppState((state) => state.user?.id);
  const listing = JSON.stringify([list.filteredQuery, list.page]);
  const [rows, holdOrder] = useSteadyRows(list.rows, listing);
  const selection = useSelection(rows, ({ id }) => id);
  const [choosing, choose] = useState<Choosing | null>(null);
  const wanted = mayChange ? {} : null;
  const options = {
    priority_id: useOptions(tickets.priorities, wanted, lookupOption).options,
    assignee_id: [...useStaff(mayChange).options, NOBODY],
    status_id: useOptions(tickets.statuses, wanted, lookupOption).options,
  };
  const labelOf = (field: QueueField, value: unknown): string =>
    options[field].find((option) => option.value === (value ?? NOBODY.value))?.label ?? '';
  const change = useChanges({
    label: (field) => FIELD_LABELS[field as QueueField],
    print: (field, value) => labelOf(field as QueueField, value),
  });

  function set(targets: Ticket[], field: QueueField, value: number): void {
    holdOrder();
    change(targets, field, value || null, `${FIELD_LABELS[field]}: ${labelOf(field, value)}`);
  }
  return {
    rows,
    mayChange,
    options,
    selection,
    choosing,
    choose,
    set,
    take: (targets) => me !== undefined && set(targets, 'assignee_id', me),
    close: (targets) => set(targets, 'status_id', TICKET_STATUS.closed),
  };
}
