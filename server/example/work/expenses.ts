import { dayOf } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { createExpense } from '../../work/expenses/changes';
import { actingAs, peopleIn } from '../kit/helpers';
import { createRandom } from '../kit/random';

/** Type, description, and the least and most of its reais or kilometres. */
const SPENDING: [number, string, number, number][] = [
  [5, 'Ida e volta ao cliente', 12, 90],
  [1, 'Almoço durante a visita', 32, 75],
  [2, 'Táxi até a filial', 18, 64],
  [4, 'Estacionamento no cliente', 10, 35],
  [3, 'Diária de hotel', 180, 320],
];

const LATEST_ACTIVITIES = 90;
const ONE_IN = 12;

export async function fillExpenses(scope: Scope): Promise<void> {
  const random = createRandom(53);
  for (const person of await peopleIn(scope, 'admin', 'manager', 'consultant')) {
    const latest = await scope.db
      .selectFrom('activities')
      .select(['id', 'started_at', 'ticket_id'])
      .where('user_id', '=', person.id)
      .where('client_id', 'is not', null)
      .orderBy('started_at', 'desc')
      .limit(LATEST_ACTIVITIES)
      .execute();
    const visits = latest.filter(({ ticket_id }, index) => ticket_id !== null || index % ONE_IN === 0);
    for (const { id: activity_id, started_at } of visits.toReversed()) {
      const [type_id, description, least, most] = random.pick(SPENDING);
      const figure = random.between(least * 10, most * 10) / 10;
      await createExpense(actingAs({ ...scope, now: started_at }, person), {
        type_id,
        center_id: 1,
        description,
        date: dayOf(started_at, scope.zone),
        amount: figure,
        kilometers: figure,
        refundable: type_id === 3 ? 0 : 1,
        activity_id,
      });
    }
  }
}
