import { Picker } from '@renderer/ui/inputs/picker';
import type { Ticket } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import classes from './queue.module.css';
import type { QueueField } from './use-changes';
import { FIELD_LABELS, type Queue } from './use-queue';

interface ChoiceProps {
  queue: Queue;
  field: QueueField;
  /** Without one, it changes the selection. */
  ticket?: Ticket;
  /** What shows until the picker opens. */
  children: ReactNode;
}

/** A value that turns into its picker, and is saved as soon as one is chosen. */
export function Choice({ queue, field, ticket, children }: ChoiceProps): ReactNode {
  const { choosing, choose, set, selection, options } = queue;
  if (choosing?.field !== field || choosing.ticketId !== (ticket?.id ?? null)) return children;
  function pick(value: number | null): void {
    choose(null);
    if (value !== null) set(ticket ? [ticket] : selection.rows, field, value);
  }
  return (
    // React passes a click in the picker's list on to the row, which would open the ticket.
    <div role="presentation" className={classes.picker} onClick={(event) => event.stopPropagation()}>
      <Picker
        inline="bar"
        label={FIELD_LABELS[field]}
        options={options[field]}
        value={null}
        onChange={pick}
        onLeave={() => choose(null)}
      />
    </div>
  );
}

export function ChoiceCell({ children, ...choice }: Required<ChoiceProps>): ReactNode {
  const { queue, field, ticket } = choice;
  if (!queue.mayChange) return children;
  return (
    <Choice {...choice}>
      <button
        type="button"
        className={classes.choice}
        title={`Alterar ${FIELD_LABELS[field].toLowerCase()}`}
        onClick={() => queue.choose({ field, ticketId: ticket.id })}
      >
        {children}
      </button>
    </Choice>
  );
}
