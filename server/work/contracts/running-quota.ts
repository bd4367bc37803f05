import { sql } from 'kysely';
import type { RunningQuota } from '@shared/api/work/contracts';
import { addDays, daysOf, type DayRange } from '@shared/domain/calendar';
import { atClockTime, dayOf, type Interval } from '@shared/domain/time';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { loadPeople } from '../calendar/people';
import { loadCalendar } from '../calendar/queries';
import { contractOnDay } from '../ledger/charging';
import { readTerms } from '../ledger/terms';
import { weightingOn } from '../ledger/weighing';
import { readContract } from './queries';

/** How long a timer may run with no word from the server, and still be counted right. */
const DAYS_OFFLINE = 31;

async function commercialHours(scope: Scope, userId: number, days: DayRange): Promise<Interval[]> {
  const calendar = await loadCalendar(scope, await loadPeople(scope, sql`users.id = ${userId}`), days);
  return daysOf(days).flatMap((day) => {
    const { kind, policy } = calendar(userId, day);
    if (kind !== 'business') return [];
    return {
      start: atClockTime(day, policy.commercial_start, scope.zone),
      end: atClockTime(day, policy.commercial_end, scope.zone),
    };
  });
}

export async function readRunningQuota(scope: Scope, activityId: number): Promise<RunningQuota | null> {
  const today = dayOf(scope.now, scope.zone);
  const running = await scope.db
    .selectFrom('activities')
    .select(['user_id', 'started_at', contractOnDay(today).as('contract_id')])
    .where('id', '=', activityId)
    .executeTakeFirst();
  if (!running?.contract_id) return null;
  const { id, client, type, cycle } = await readContract(scope, running.contract_id);
  const weighting = weightingOn(await readTerms(scope, id), today);
  const [began, { from }] = [dayOf(running.started_at, scope.zone), found(cycle)];
  const days = { from: began > from ? began : from, to: addDays(today, DAYS_OFFLINE) };
  const commercial =
    weighting.off_hours_percent === 100 ? [] : await commercialHours(scope, running.user_id, days);
  return {
    ...found(cycle),
    contract_id: id,
    client: client.name,
    type: type.name,
    weighting: { ...weighting, commercial },
  };
}
