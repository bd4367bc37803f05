import { useCan } from '@renderer/stores/access';
import { useUser } from '@renderer/stores/app-state';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { Notice, NoticeAction } from '@renderer/ui/states';
import { ratingForm, ticketRatings, type Rating } from '@shared/api/support/ticket-ratings';
import { TICKET_STATUS, type Ticket } from '@shared/api/support/tickets';
import { IconMoodSmile } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { RatingFields } from './fields';

function RatingDialog({
  ticket: { id, rating },
  onClose,
}: {
  ticket: Ticket;
  onClose: () => void;
}): ReactNode {
  const initial: Partial<Rating> = { score: rating?.score, comment: rating?.comment };
  const form = useForm({
    schema: ratingForm,
    initial,
    submit: (body, { write }) => write(ticketRatings.rate, { params: { id }, body }),
    onSaved: onClose,
  });
  return (
    <FormModal
      form={form}
      title="Como foi o atendimento?"
      submitLabel="Enviar avaliação"
      width={420}
      onClose={onClose}
    >
      <RatingFields form={form} />
    </FormModal>
  );
}

/** For the requester of a closed ticket, on the client's side. */
export function RateTicket({ ticket }: { ticket: Ticket }): ReactNode {
  const me = useUser();
  const [opened, setOpened] = useState(false);
  const isOwn = Boolean(me?.client_id) && me?.id === ticket.user_id;
  if (!useCan(ticketRatings.rate) || !isOwn || ticket.status_id !== TICKET_STATUS.closed) return null;
  const open = (
    <NoticeAction onClick={() => setOpened(true)}>{ticket.rating ? 'Alterar' : 'Avaliar'}</NoticeAction>
  );
  return (
    <>
      <Notice tone="accent" icon={IconMoodSmile} action={open}>
        {ticket.rating ? 'Agradecemos a sua avaliação.' : 'Como foi o atendimento?'}
      </Notice>
      {opened && <RatingDialog ticket={ticket} onClose={() => setOpened(false)} />}
    </>
  );
}
