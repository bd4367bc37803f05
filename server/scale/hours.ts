import { TICKET_TYPE_ID } from '@shared/api/work/activity-types';
import { monthOf, type Day } from '@shared/domain/calendar';
import { atClockTime, HOUR, MINUTE } from '@shared/domain/time';
import { lockHoursOf } from '../work/ledger/locks';
import { reslice } from '../work/ledger/slices';
import type { Company } from './company';
import { insertMany, times, type ScaleKit, type Stamped } from './kit';
import type { TicketsByMonth } from './tickets';
import { WORK } from './words';

/** About eight hours in `count` blocks, a quarter of them on tickets. One day in ten runs long. */
function workDay(
  kit: ScaleKit,
  company: Company,
  tickets: TicketsByMonth,
  [user_id, day, count]: [number, Day, number],
): Stamped<'activities'>[] {
  const { random, scope } = kit;
  const length = Math.floor(
    (8 * HOUR + (random.chance(0.1) ? random.between(15, 180) : random.between(-10, 10)) * MINUTE) / count,
  );
  const arrival = atClockTime(day, random.between(8 * HOUR, 9 * HOUR), scope.zone);
  const ofMonth = tickets.get(monthOf(day));
  return times(count, (index) => {
    const onTicket = ofMonth && random.chance(0.25);
    const { id, client_id } = random.pick(onTicket ? ofMonth : company.projects);
    const started_at = arrival + index * length;
    return {
      user_id,
      client_id,
      project_id: onTicket ? null : id,
      ticket_id: onTicket ? id : null,
      type_id: onTicket ? TICKET_TYPE_ID : random.between(1, 4),
      description: random.pick(WORK),
      mode: 'auto',
      started_at,
      ended_at: started_at + length,
      created_at: started_at,
    };
  });
}

/** Everyone works every business day. The slices are the product's own. */
export async function createHours(kit: ScaleKit, company: Company, tickets: TicketsByMonth): Promise<void> {
  const { scope, days, scaled } = kit;
  const perDay = scaled(1_000_000) / (days.length * company.userIds.length);
  let turn = 0;
  const nextCount = (): number => Math.round(++turn * perDay) - Math.round((turn - 1) * perDay);
  for (const ofMonth of Map.groupBy(days, monthOf).values()) {
    const activities = ofMonth.flatMap((day) =>
      company.userIds.flatMap((userId) => workDay(kit, company, tickets, [userId, day, nextCount()])),
    );
    await insertMany(
      scope,
      'activities',
      activities.toSorted((a, b) => a.started_at - b.started_at),
    );
    for (const [userId, own] of Map.groupBy(activities, ({ user_id }) => user_id))
      await reslice(scope, await lockHoursOf(scope, userId), own);
  }
}
