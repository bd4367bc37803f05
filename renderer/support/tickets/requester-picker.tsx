import { useOffers } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { PrerequisiteHint } from '@renderer/ui/inputs/prerequisite';
import { BASELINE } from '@shared/api/core/additions';
import type { Ticket } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { useClientUsers } from '../../people/users/picker';
import { userScreens } from '../../people/users/screens';

type Props = PickerProps & { clientId: number | null | undefined; ticket: Ticket | undefined };

/** The client's users and then oneself, since most of the staff cannot create a user for whoever called. */
export function RequesterPicker({ clientId, ticket, ...props }: Props): ReactNode {
  const me = useUser();
  const mayStandIn = useOffers(BASELINE) && Boolean(clientId);
  const { options, emptyMessage } = useClientUsers(clientId);
  const others = new Map<number, Option>();
  if (ticket && ticket.client_id === clientId) {
    others.set(ticket.user_id, { value: ticket.user_id, label: ticket.user.name });
  }
  if (me && mayStandIn)
    others.set(me.id, { value: me.id, label: me.name, detail: 'Você, em nome do cliente' });
  for (const { value } of options) others.delete(value);
  const hasNobody = Boolean(clientId) && !emptyMessage && options.every(({ inactive }) => inactive);
  return (
    <Picker
      label="Solicitante"
      options={emptyMessage ? options : [...options, ...others.values()]}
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
