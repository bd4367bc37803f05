import { ALWAYS, type WorkPolicyRecord } from '@shared/api/work/work-policies';
import type { Row } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { writeSetting } from '../../core/settings';
import { recomputeInZone, applyCalendar } from '../ledger/recompute';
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
  await applyCalendar(scope, {
    from: policy.starts_on < before.starts_on ? policy.starts_on : before.starts_on,
  });
  return presentPolicy(policy, scope.zone);
}

export async function changeTimeZone(scope: Scope, zone: string): Promise<void> {
  await recomputeInZone(scope, zone);
  await writeSetting(scope, 'time_zone', zone);
}
