import type { Day } from '@shared/domain/calendar';
import { workDay, type WorkDay } from '@shared/domain/work-policy';
import type { Scope } from '../../core/scope';

/** What each day asks of a user: the default policy and the national holidays. */
export function loadWorkDays(_scope: Scope, _userId: number, days: Day[]): Promise<WorkDay[]> {
  return Promise.resolve(days.map((day) => workDay(day)));
}
