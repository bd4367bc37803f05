import type { Body } from '@shared/api/core/endpoint';
import type { employments } from '@shared/api/work/employments';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockHoursOf } from '../ledger/locks';
import { recomputeOpenDays } from '../ledger/recompute';
import { loadFrozen } from '../ledger/frozen';
import type { Person } from '../calendar/people';

type Changes = Body<typeof employments.update>;

async function replaceSchedules(
  scope: Scope,
  user_id: number,
  wanted: NonNullable<Changes['schedules']>,
): Promise<void> {
  const stored = await scope.db
    .selectFrom('user_schedules')
    .selectAll()
    .where('user_id', '=', user_id)
    .execute();
  for (const { id, starts_on } of stored) {
    if (!wanted.some((schedule) => schedule.starts_on === starts_on))
      await deleteRecord(scope, 'user_schedules', id);
  }
  for (const schedule of wanted) {
    const same = stored.find(({ starts_on }) => starts_on === schedule.starts_on);
    await (same
      ? updateRecord(scope, 'user_schedules', same.id, schedule)
      : insertRecord(scope, 'user_schedules', { user_id, ...schedule }));
  }
}

export async function updateEmployment(
  scope: Scope,
  person: Person,
  { schedules, ...fields }: Changes,
): Promise<void> {
  await lockHoursOf(scope, person.id);
  const { isFrozen } = await loadFrozen(scope, [person.id]);
  const { bank_starts_on: before } = person;
  const { bank_starts_on: after = before } = fields;
  // A bank with no start date reaches back into every closed month.
  const bankStarts = [...(person.has_bank ? [before] : []), after];
  if (before !== after && bankStarts.some((day) => isFrozen(person.id, day ?? '0'))) {
    throw conflict(
      'Mudar o início do banco alteraria o saldo de um mês fechado. Lance um ajuste, ou reabra o mês.',
    );
  }
  const stored = await scope.db
    .selectFrom('employments')
    .select('id')
    .where('user_id', '=', person.id)
    .executeTakeFirst();
  const { hired_on, left_on } = stored
    ? await updateRecord(scope, 'employments', stored.id, fields)
    : await insertRecord(scope, 'employments', { user_id: person.id, ...fields });
  if (hired_on && left_on && left_on < hired_on)
    throw invalid('left_on', 'O desligamento não pode ser antes da admissão');
  if (schedules) await replaceSchedules(scope, person.id, schedules);
  await recomputeOpenDays(scope, { userId: person.id });
}
