import type { hourlyCosts } from '@shared/api/billing/costs';
import type { Body } from '@shared/api/core/endpoint';
import { formatDay } from '@shared/domain/calendar';
import { findRecord, insertRecord, lockRecord, missingReference, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';

type Cost = Body<typeof hourlyCosts.create>;

async function assertAcceptable(scope: Scope, { user_id, starts_on }: Cost, id = 0): Promise<void> {
  const user = await findRecord(scope, 'users', user_id);
  if (!user) throw missingReference('user_id');
  const twin = await scope.db
    .selectFrom('hourly_costs')
    .select('id')
    .where('user_id', '=', user_id)
    .where('starts_on', '=', starts_on)
    .where('id', '<>', id)
    .executeTakeFirst();
  if (twin)
    throw invalid(
      'starts_on',
      `${user.name} já tem um custo a partir de ${formatDay(starts_on)}. Corrija-o, ou escolha outro dia.`,
    );
}

export async function createCost(scope: Scope, cost: Cost): Promise<number> {
  await assertAcceptable(scope, cost);
  return (await insertRecord(scope, 'hourly_costs', cost)).id;
}

export async function updateCost(scope: Scope, id: number, sent: Partial<Cost>): Promise<void> {
  await assertAcceptable(scope, { ...(await lockRecord(scope, 'hourly_costs', id)), ...sent }, id);
  await updateRecord(scope, 'hourly_costs', id, sent);
}
