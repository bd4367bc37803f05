import { idsOf } from '@shared/domain/rows';
import type { Scope } from '../../core/scope';
import { createPolicy } from '../../support/sla/changes';
import { takeAlarms } from '../../support/sla/recompute';
import { updateContract } from '../../work/contracts/changes';
import { backThen } from '../kit/helpers';

/** Hours to the first response and to the solution, from the lowest priority up. */
export const slaTargets = (
  ...hours: [number, number][]
): { priority_id: number; response_minutes: number; solution_minutes: number }[] =>
  hours.map(([response, solution], index) => ({
    priority_id: index + 1,
    response_minutes: response * 60,
    solution_minutes: solution * 60,
  }));

export async function fillSlaPolicies(scope: Scope): Promise<void> {
  const then = backThen(scope, 92);
  const usual = slaTargets([16, 120], [8, 80], [4, 24], [2, 8]);
  await createPolicy(then, { name: 'Atendimento padrão', is_default: 1, targets: usual });
  const onCall = slaTargets([24, 240], [12, 120], [8, 48], [4, 12]);
  const sla_policy_id = await createPolicy(then, { name: 'Plantão 24 horas', always: 1, targets: onCall });
  const [, largest] = await scope.db.selectFrom('contracts').select('id').orderBy('id').execute();
  if (largest) await updateContract(then, largest.id, { sla_policy_id });
}

/** Deadlines that passed before the data was made are no news. */
export async function silencePastAlarms(scope: Scope): Promise<void> {
  await takeAlarms(scope, idsOf(await scope.db.selectFrom('tickets').select('id').execute()));
}
