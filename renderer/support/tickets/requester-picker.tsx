import { useCan, useOffers } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { PrerequisiteHint } from '@renderer/ui/inputs/prerequisite';
import { BASELINE } from '@shared/api/core/additions';
import { integer } from '@shared/api/core/fields';
import { LIMITS } from '@shared/api/core/limits';
import { ticketRequesters } from '@shared/api/support/ticket-requesters';
import type { Ticket } from '@shared/api/support/tickets';
import type { Writer } from '@shared/client/writing/types';
import type { ReactNode } from 'react';
import { useClientUsers } from '../../people/users/picker';
import { userScreens } from '../../people/users/screens';

type Props = PickerProps & { clientId: number | null | undefined; ticket: Ticket | undefined };

/** The picker's value: a user's id, or a contact's with a minus sign. */
export const requesterChoice = integer('Solicitante é requerido', -LIMITS.id);

/** The `user_id` to save. */
export async function chosenUser({ write }: Writer, choice: number, client_id: number): Promise<number> {
  if (choice >= 0) return choice;
  return (await write(ticketRequesters.userOf, { body: { client_id, contact_id: -choice } })).id;
}

function useContacts(client_id: Props['clientId']): Option[] {
  const input = useCan(ticketRequesters.contacts) && client_id ? { query: { client_id } } : null;
  const contacts = useQuery(ticketRequesters.contacts, input).data?.data ?? [];
  return contacts.map(({ id, name, email }) => ({ value: -id, label: name, detail: `Contato · ${email}` }));
}

/** The client's users and contacts, and then oneself, since most of the staff cannot create a user for whoever called. */
export function RequesterPicker({ clientId, ticket, ...props }: Props): ReactNode {
  const me = useUser();
  const mayStandIn = useOffers(BASELINE) && Boolean(clientId);
  const { options, emptyMessage } = useClientUsers(clientId);
  const contacts = useContacts(clientId);
  const others = new Map<number, Option>();
  if (ticket && ticket.client_id === clientId) {
    others.set(ticket.user_id, { value: ticket.user_id, label: ticket.user.name });
  }
  if (me && mayStandIn)
    others.set(me.id, { value: me.id, label: me.name, detail: 'Você, em nome do cliente' });
  for (const { value } of options) others.delete(value);
  const hasNobody =
    Boolean(clientId) && !emptyMessage && contacts.length === 0 && options.every(({ inactive }) => inactive);
  return (
    <Picker
      label="Solicitante"
      options={emptyMessage ? options : [...options, ...contacts, ...others.values()]}
      emptyMessage={emptyMessage}
      description={
        hasNobody &&
        !props.value && (
          <PrerequisiteHint
            lack="Este cliente ainda não tem usuários."
            meanwhile={mayStandIn ? 'Você pode abrir o ticket em seu nome.' : undefined}
            screen={userScreens.create}
            search={`client_id=${clientId}`}
          />
        )
      }
      {...props}
    />
  );
}
