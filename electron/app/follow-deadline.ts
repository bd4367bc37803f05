import { app } from 'electron';
import { accessLevel } from '@shared/api/core/access';
import { SLA } from '@shared/api/support/sla';
import { tickets } from '@shared/api/support/tickets';
import { Adapter } from '@shared/client/adapter';
import type { Client } from '@shared/client/client';
import { call } from '@shared/client/transport';
import type { Clock } from '@shared/domain/sla';
import { describeDeadline } from '@shared/domain/sla-words';
import { toInstant, type Instant } from '@shared/domain/time';
import { poll } from '../notifications/poll';
import type { EventBus } from './events';

/**
 * Keeps the next deadline of the ticket that is being timed, and returns the function that words its time left.
 * With no answer from the server, the last deadline known keeps counting down.
 */
export function followDeadline(
  { session, timer }: Client,
  events: EventBus,
  onChange: () => void,
): () => string | null {
  let known: { subject: string; clock: Clock; due: Instant } | null = null;
  let readings = 0;
  const timedTicket = (): number | null | undefined => timer.state.running?.work.ticket_id;
  const subject = (): string => `${session.account?.key}:${timedTicket()}`;
  let asked: string | undefined;

  async function read(): Promise<void> {
    const [{ account }, id, reading] = [session, timedTicket(), ++readings];
    asked = subject();
    if (!account || !id || accessLevel(account.user, tickets.show) === 'none') return;
    const server = new Adapter(account);
    if (!server.offers(SLA)) return;
    const reply = await call((request) => session.sendAs(account.key, request), tickets.show, {
      params: { id },
    });
    if (!reply.ok || reading !== readings) return;
    const next = reply.value.next_deadline;
    const before = JSON.stringify(known);
    known = next ? { subject: asked, clock: next.clock, due: toInstant(next.due, server.zone) } : null;
    if (JSON.stringify(known) !== before) onChange();
  }

  poll(read);
  events.on('timer:state', () => void (subject() !== asked && read()));
  // Whoever has answered the ticket leaves the window before they look at the tray.
  app.on('browser-window-blur', () => void read());
  void read();
  return () => {
    const now = Math.floor((Date.now() + timer.state.clockOffsetMs) / 1000);
    return known?.subject === subject() ? describeDeadline(known.clock, known.due, now) : null;
  };
}
