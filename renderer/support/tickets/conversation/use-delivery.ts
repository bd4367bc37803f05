import { randomUuid } from '@shared/client/uuid';
import { adapter, useAppState } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { useRemembered } from '@renderer/stores/remembered';
import { mayHaveSucceeded } from '@renderer/stores/saver';
import type { Body } from '@shared/api/core/endpoint';
import { ticketInteractions, type TicketInteraction } from '@shared/api/support/ticket-interactions';

type Reply = Body<typeof ticketInteractions.create>;

interface Attempt {
  reply: string;
  idempotencyKey: string;
  /** The newest interaction before the first try, where the server cannot recognise a repeat. */
  newestId?: number;
}

/**
 * Sends a reply once, however often its answer is lost, and across restarts. Unlike a form's `save`, it never
 * repeats an earlier wording: the user may since have made the reply internal.
 */
export function useDelivery(id: number): (body: Reply) => Promise<TicketInteraction> {
  const [unsettled, setUnsettled] = useRemembered<Attempt | null>(`ticket:${id}:attempt`, null);

  async function settle(attempt: Attempt, body: Reply): Promise<TicketInteraction> {
    const { user } = useAppState.getState();
    const found = await adapter().findCreated(
      attempt,
      async () => (await call(ticketInteractions.list, { params: { id }, query: { sort: 'desc' } })).data,
      (row) => row.user?.id === user?.id,
    );
    if (found) return found;
    setUnsettled(attempt);
    return call(ticketInteractions.create, { params: { id }, body, idempotencyKey: attempt.idempotencyKey });
  }

  return async (body) => {
    const reply = JSON.stringify(body);
    const isRepeat = unsettled?.reply === reply;
    try {
      const sent = await settle(isRepeat ? { ...unsettled } : { reply, idempotencyKey: randomUuid() }, body);
      setUnsettled(null);
      return sent;
    } catch (error) {
      if (!isRepeat && !mayHaveSucceeded(error)) setUnsettled(null);
      throw error;
    }
  };
}
