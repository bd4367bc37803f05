import { ALWAYS, type WorkPolicyRecord } from '@shared/api/work/work-policies';
import type { Row } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { writeSetting } from '../../core/settings';
import { daysTouched, lockUsers, recomputeOpenDays, rewriteSlices } from '../activities/slices';
import { presentPolicy } from './queries';

export async function applyPolicy(
  scope: Scope,
  policy: Row<'work_policies'>,
  before = policy,
): Promise<WorkPolicyRecord> {
  if (policy.commercial_end <= policy.commercial_start) {
    throw invalid('commercial_end', 'O horário comercial deve terminar depois de começar');
  }
  if (before.starts_on === ALWAYS && policy.starts_on !== ALWAYS) {
    throw invalid(
      'starts_on',
      'A primeira jornada vale desde sempre. Crie outra para mudar a partir de uma data.',
    );
  }
  await recomputeOpenDays(scope, {
    from: policy.starts_on < before.starts_on ? policy.starts_on : before.starts_on,
  });
  return presentPolicy(policy, scope.zone);
}

export async function changeTimeZone(scope: Scope, zone: string): Promise<void> {
  const { db } = scope;
  const userIds = await lockUsers(scope);
  if (await db.selectFrom('closed_months').select('month').limit(1).executeTakeFirst()) {
    throw conflict(
      'O fuso horário não pode mudar depois que um mês foi fechado, pois mudaria as horas dele.',
    );
  }
  await writeSetting(scope, 'time_zone', zone);
  // Midnight moves, so every day is cut anew.
  await db.deleteFrom('activity_slices').execute();
  for (const id of userIds) {
    const spans = await db
      .selectFrom('activities')
      .select(['started_at', 'ended_at'])
      .where('user_id', '=', id)
      .execute();
    await rewriteSlices(
      { ...scope, zone },
      id,
      spans.flatMap((span) => daysTouched(span, zone)),
    );
  }
}
