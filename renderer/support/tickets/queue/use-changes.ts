import { failureOf } from '@renderer/stores/ask';
import { showFailure } from '@renderer/ui/notify';
import type { FieldNames } from '@renderer/ui/writing/field-names';
import { createIntention } from '@renderer/ui/writing/intention';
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

export interface Changes {
  /** Changes all the tickets, or none. `outcome` words the result, as in "Prioridade: Alta". */
  change: (rows: Ticket[], field: QueueField, value: number | null, outcome: string) => void;
  /** What the latest change did. */
  message: string | undefined;
  canUndo: boolean;
  undo: () => void;
}

const nameOf = (rows: Ticket[]): string => (rows.length === 1 ? `#${rows[0]?.id}` : `${rows.length} tickets`);

/** Keys come faster than the server answers, so changes wait their turn and none is dropped. */
export function useChanges(fields: FieldNames): Changes {
  const turns = useRef(Promise.resolve());
  const reversal = useRef<Edit[]>([]);
  /** What was stored over a row that is still on screen, which is no colleague's change. */
  const [written] = useState(() => new WeakMap<Ticket, Ticket>());
  const [status, setStatus] = useState<{ message: string; canUndo: boolean }>();
  const latest = (ticket: Ticket): Ticket => written.get(ticket) ?? ticket;

  function inTurn(plan: () => Edit[], message: string, canUndo: boolean): void {
    const intention = createIntention();
    let planned: Edit[] | undefined;
    async function attempt(): Promise<void> {
      const edits = (planned ??= plan().filter(
        ({ ticket, field, value }) => latest(ticket)[field] !== value,
      ));
      if (edits.length === 0) return;
      await intention.run(
        ({ save, together }) =>
          together(async () => {
            for (const { ticket, field, value } of edits)
              await save(tickets, { [field]: value }, { record: asSeen(latest(ticket)) });
          }),
        { fields },
      );
      reversal.current = canUndo
        ? edits.map((edit) => ({ ...edit, value: latest(edit.ticket)[edit.field] }))
        : [];
      for (const { ticket, field, value } of edits)
        written.set(ticket, { ...latest(ticket), [field]: value });
      setStatus({ message, canUndo });
    }
    function enqueue(): void {
      turns.current = turns.current.then(attempt).catch((error: unknown) => {
        const failure = failureOf(error);
        const reason = failure.fields[0]?.message ?? failure.message;
        if (failure.code !== DECLINED)
          showFailure(`Não foi possível gravar "${message}". ${reason}`, enqueue);
      });
    }
    enqueue();
  }

  return {
    change: (rows, field, value, outcome) =>
      inTurn(() => rows.map((ticket) => ({ ticket, field, value })), `${nameOf(rows)} · ${outcome}`, true),
    message: status?.message,
    canUndo: status?.canUndo ?? false,
    undo: () => inTurn(() => reversal.current, 'Alteração desfeita', false),
  };
}
