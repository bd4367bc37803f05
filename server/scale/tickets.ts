import { TICKET_STATUS } from '@shared/api/support/tickets';
import { monthOf, type Month } from '@shared/domain/calendar';
import { idsOf } from '@shared/domain/rows';
import { atClockTime, DAY, HOUR } from '@shared/domain/time';
import type { Scope } from '../core/scope';
import { insertRows } from '../db/bulk';
import { slaTargets } from '../example/support/sla';
import { createPolicy } from '../support/sla/changes';
import { takeAlarms } from '../support/sla/recompute';
import { ticketWords } from '../support/tickets/search';
import type { Company } from './company';
import { insertMany, spread, type ScaleKit } from './kit';
import { randomText, randomTitle } from './words';

export type TicketsByMonth = Map<Month, { id: number; client_id: number }[]>;

const { closed, ...unclosed } = TICKET_STATUS;

/** Puts them under the default policy. What is already late counts as announced. */
async function giveDeadlines(
  scope: Scope,
  tickets: { id: number; status_id: number; updated_at: number }[],
): Promise<void> {
  const { id: terms_id } = await scope.db.selectFrom('sla_terms').select('id').executeTakeFirstOrThrow();
  await insertMany(
    scope,
    'ticket_status_logs',
    tickets.map(({ id, status_id, updated_at }) => ({ ticket_id: id, status_id, created_at: updated_at })),
  );
  await insertRows(
    scope.db,
    'ticket_slas',
    tickets.map(({ id }) => ({ ticket_id: id, terms_id, default_terms_id: terms_id })),
  );
  await takeAlarms(scope, idsOf(tickets));
}

/** A fifth are not closed. Each has an executor, a reply, an internal note and deadlines. */
export async function createTickets(kit: ScaleKit, { userIds, clientIds }: Company): Promise<TicketsByMonth> {
  const { scope, random, scaled } = kit;
  const planned = spread(kit, scaled(50_000), (day) => {
    const created_at = atClockTime(day, random.between(8 * HOUR, 18 * HOUR), scope.zone);
    const ticket = {
      title: randomTitle(random),
      description: `<p>${randomText(random, 4)}</p>`,
      status_id: random.chance(0.2) ? random.pick(Object.values(unclosed)) : closed,
      priority_id: random.between(1, 4),
      client_id: random.pick(clientIds),
      user_id: random.pick(userIds),
      assignee_id: random.pick(userIds),
      created_at,
      updated_at: created_at + random.between(0, 14 * DAY),
    };
    return { month: monthOf(day), ticket };
  });
  const targets = slaTargets([40, 120], [24, 80], [16, 40], [8, 24]);
  await createPolicy(scope, { name: 'Atendimento padrão', is_default: 1, targets });
  const byMonth: TicketsByMonth = new Map();
  for (const [month, ofMonth] of Map.groupBy(planned, (plan) => plan.month)) {
    const tickets = await insertMany(
      scope,
      'tickets',
      ofMonth.map(({ ticket }) => ticket),
    );
    const parts = tickets.map(({ id, assignee_id, updated_at }) => ({
      ticket_id: id,
      user_id: assignee_id,
      created_at: updated_at,
    }));
    await insertMany(scope, 'ticket_executors', parts);
    const interactions = await insertMany(
      scope,
      'ticket_interactions',
      parts.flatMap((part) =>
        [0, 1].map((internal) => ({ ...part, internal, text: `<p>${randomText(random, 1)}</p>` })),
      ),
    );
    const writtenOn = Map.groupBy(interactions, (interaction) => interaction.ticket_id);
    await insertRows(
      scope.db,
      'ticket_words',
      tickets.flatMap((ticket) => ticketWords(ticket, writtenOn.get(ticket.id) ?? [])),
    );
    await giveDeadlines(scope, tickets);
    byMonth.set(
      month,
      tickets.map(({ id, client_id }) => ({ id, client_id })),
    );
  }
  return byMonth;
}
