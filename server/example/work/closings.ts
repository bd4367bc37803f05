import { monthOf, shiftMonth } from '@shared/domain/calendar';
import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadPeople } from '../../work/calendar/people';
import { closeMonth, passMonth } from '../../work/closings/changes';
import { actingAs, peopleIn } from '../kit/helpers';

/** Last month is left halfway through its closing. */
export async function fillClosings(scope: Scope): Promise<void> {
  const users = await peopleIn(scope, 'admin', 'manager', 'consultant');
  const [manager] = await peopleIn(scope, 'manager');
  const lastMonth = shiftMonth(monthOf(dayOf(scope.now, scope.zone)), -1);
  for (const [index, user] of users.entries()) {
    const [person] = await loadPeople(scope, isAmong('users.id', [user.id]));
    if (!person || !manager) continue;
    await closeMonth(actingAs(scope, manager), person, shiftMonth(lastMonth, -1), true);
    if (index < 3) continue;
    await passMonth(actingAs(scope, user), person, lastMonth, 'submitted');
    if (index === 4)
      await passMonth(
        actingAs(scope, manager),
        person,
        lastMonth,
        'returned',
        'Confira as horas da última semana.',
      );
  }
}
