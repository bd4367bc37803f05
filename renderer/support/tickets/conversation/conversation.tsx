import { useCan } from '@renderer/stores/access';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import type { Ticket } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { Composer } from './composer';
import classes from './conversation.module.css';
import { Feed } from './feed';

export function Conversation({ ticket, refreshMs }: { ticket: Ticket; refreshMs: number }): ReactNode {
  return (
    <section className={classes.conversation} aria-label="Interações">
      <h2>Interações</h2>
      {useCan(ticketInteractions.create) && <Composer ticket={ticket} />}
      <Feed ticketId={ticket.id} refreshMs={refreshMs} />
    </section>
  );
}
