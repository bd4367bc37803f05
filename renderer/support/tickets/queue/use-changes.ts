import { failureOf } from '@renderer/stores/ask';
import { showFailure } from '@renderer/ui/notify';
import { offerUndo } from '@renderer/ui/undo';
import type { FieldNames } from '@renderer/ui/writing/field-names';
import { createIntention, type Intention } from '@renderer/ui/writing/intention';
import { tickets, type Ticket } from '@shared/api/support/tickets';
import { DECLINED } from '@shared/client/writing/ports';
import { asSeen } from '@shared/client/writing/types';
import { useRef, useState } from 'react';

export type QueueField = 'priority_id' | 'assignee_id' | 'status_id';

interface Edit {
  ticket: Ticket;
  field: QueueField;
  value: number | null;
}

/** Changes all the tickets, or none. `outcome` words the result, as in "Prioridade: Alta". */
type Change = (rows: Ticket[], field: QueueField, value: number | null, outcome: string) => void;

/** Keys come faster than the server answers, so changes wait their turn and none is dropped. */
export function useChanges(fields: FieldNames): Change {
  const turns = useRef<Promise<unknown>>(Promise.resolve());
  /** What was stored over a row that is still on screen, which is no colleague's change. */
  const [written] = useState(() => new WeakMap<Ticket, Ticket>());
  const latest = (ticket: Ticket): Ticket => written.get(ticket) ?? ticket;

  /** Returns the edits that take these back. */
  async function store(wanted: Edit[], intention: Intention): Promise<Edit[]> {
    const edits = wanted.filter(({ ticket, field, value }) => latest(ticket)[field] !== value);
    if (edits.length === 0) return [];
    await intention.run(
      ({ save, together }) =>
        together(async () => {
          for (const { ticket, field, value } of edits)
            await save(tickets, { [field]: value }, { record: asSeen(latest(ticket)) });
        }),
      { fields },
    );
    const reversal = edits.map((edit) => ({ ...edit, value: latest(edit.ticket)[edit.field] }));
    for (const { ticket, field, value } of edits) written.set(ticket, { ...latest(ticket), [field]: value });
    return reversal;
  }

  function inTurn(edits: Edit[], intention = createIntention()): Promise<Edit[]> {
    const turn = turns.current.then(() => store(edits, intention));
    turns.current = Promise.allSettled([turn]);
    return turn;
  }

  return (rows, field, value, outcome) => {
    const message = `${rows.length === 1 ? `#${rows[0]?.id}` : `${rows.length} tickets`} · ${outcome}`;
    const edits = rows.map((ticket) => ({ ticket, field, value }));
    const intention = createIntention();
    async function attempt(): Promise<void> {
      try {
        const reversal = await inTurn(edits, intention);
        if (reversal.length > 0) offerUndo(message, () => inTurn(reversal));
      } catch (error) {
        const failure = failureOf(error);
        if (failure.code === DECLINED) return;
        const reason = failure.fields[0]?.message ?? failure.message;
        showFailure(`Não foi possível gravar "${message}". ${reason}`, () => void attempt());
      }
    }
    void attempt();
  };
}
