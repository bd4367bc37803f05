// Whether someone else wrote on the ticket after this reply was begun.
import { useUser } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { useQuery } from '@renderer/stores/queries';
import { useRemembered } from '@renderer/stores/remembered';
import { confirm } from '@renderer/ui/confirm';
import { ticketInteractions, type TicketInteraction } from '@shared/api/support/ticket-interactions';
import { idsOf } from '@shared/domain/rows';

export interface Crossing {
  /** Names who wrote, while the person has not acknowledged it. */
  notice: string | null;
  /** Takes the messages on screen as read. */
  catchUp: () => void;
  /** Asks the server afresh, and the person if it must. False stops the reply. */
  confirmSending: () => Promise<boolean>;
}

const names = new Intl.ListFormat('pt-BR');

export function useCrossing(id: number): Crossing {
  const me = useUser();
  // The feed's own first page, which it keeps fresh.
  const input = { params: { id }, query: { sort: 'desc', page: 1 } } as const;
  const feed = useQuery(ticketInteractions.list, input);
  const [lastRead, setLastRead] = useRemembered<number | null>(`ticket:${id}:last-read`, null);
  const markRead = (messages: TicketInteraction[]): void => setLastRead(Math.max(0, ...idsOf(messages)));

  function describe(messages: TicketInteraction[]): string | null {
    const unread = messages.filter((each) => each.id > (lastRead ?? Infinity) && each.user?.id !== me?.id);
    const authors = [...new Set(unread.map(({ user }) => user?.name ?? 'Alguém'))];
    if (authors.length === 0) return null;
    return `${names.format(authors)} ${authors.length > 1 ? 'escreveram' : 'escreveu'} neste ticket depois que você começou a responder`;
  }

  return {
    notice: describe(feed.data?.data ?? []),
    catchUp: () => (feed.data ? markRead(feed.data.data) : setLastRead(null)),
    async confirmSending() {
      const { data: messages } = await call(ticketInteractions.list, input);
      const title = describe(messages);
      if (!title) return true;
      feed.reload();
      markRead(messages);
      return confirm({ title, confirm: 'Enviar assim mesmo', cancel: 'Ler antes' });
    },
  };
}
