import { useQuery } from '@renderer/stores/queries';
import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { NOT_CLOSED, tickets, type Ticket } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';

export const ticketOption = ({ id, title, client }: Ticket): Option => ({
  value: id,
  label: `#${id} - ${title}`,
  detail: client.name,
});

/** The tickets that are not closed, and the chosen one even if it is. */
export function TicketPicker({ clientId, ...props }: PickerProps & { clientId?: number | null }): ReactNode {
  const query = { 'tickets.status_id': NOT_CLOSED, 'tickets.client_id': clientId, sort: 'id:desc' };
  const source = useOptions(tickets.list, query, ticketOption);
  const id = props.multiple || source.rows.some((row) => row.id === props.value) ? null : props.value;
  const { data: chosen } = useQuery(tickets.show, id ? { params: { id } } : null);
  const options = chosen ? [ticketOption(chosen), ...source.options] : source.options;
  return <Picker label="Ticket" {...source} options={options} {...props} />;
}
