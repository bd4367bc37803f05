import { accessLevel } from '@shared/api/core/access';
import { ticketNotices, type TicketNotice } from '@shared/api/support/ticket-notices';
import { Adapter } from '@shared/client/adapter';
import type { Client } from '@shared/client/client';
import { call, type Send } from '@shared/client/transport';
import type { MainWindow } from '../window/main-window';
import { isSomeonePresent, notify } from './notify';
import { poll } from './poll';

const MOST_TICKETS_ANNOUNCED = 3;

function announce(notices: TicketNotice[], window: MainWindow): void {
  const latest = new Map(notices.map((notice) => [notice.ticket_id, notice]));
  if (latest.size > MOST_TICKETS_ANNOUNCED) {
    const numbers = [...latest.keys()].map((id) => `#${id}`).join(', ');
    return notify(`${latest.size} tickets têm novidades`, numbers, () => window.show('/tickets'));
  }
  for (const { ticket_id: id, title, assigned, opened, alarm, author } of latest.values()) {
    const news = opened ? `Novo ticket #${id}, sem executor` : `Nova interação no ticket #${id}`;
    const change = assigned ? `Ticket #${id} atribuído a você` : news;
    notify(
      alarm ? `Ticket #${id}: ${alarm.toLowerCase()}` : change,
      author ? `${title}\nPor ${author}` : title,
      () => window.show(`/tickets/${id}/show`),
    );
  }
}

/** The server remembers what was announced, so a restart or a second computer does not repeat it. */
export function followTickets({ session, preferences }: Client, window: MainWindow): void {
  async function check(): Promise<void> {
    const { account } = session;
    if (!account || !new Adapter(account).offers(ticketNotices.unseen.addition)) return;
    if (accessLevel(account.user, ticketNotices.unseen) === 'none') return;
    if (!preferences.current.notifiesTickets || !isSomeonePresent()) return;
    const send: Send = (request) => session.sendAs(account.key, request);
    const unseen = await call(send, ticketNotices.unseen, {});
    if (!unseen.ok || unseen.value.data.length === 0) return;
    const marked = await call(send, ticketNotices.seen, {
      body: { ids: unseen.value.data.map(({ id }) => id) },
    });
    if (marked.ok) announce(unseen.value.data, window);
  }

  poll(check);
}
