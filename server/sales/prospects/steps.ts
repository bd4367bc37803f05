import { incompleteStep } from '@shared/api/sales/prospects';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { ProspectColumns } from '../../db/tables/sales';

type Step = Partial<Pick<ProspectColumns, 'next_step' | 'next_step_on' | 'next_step_user_id'>>;

export const NO_STEP = { next_step: null, next_step_on: null, next_step_user_id: null };

/** The fields to save. Whoever changes the next step is the one reminded of it. */
export function withPlanner<Fields extends Step>(
  { actor }: Scope,
  sent: Fields,
  stored: Step = NO_STEP,
): Fields {
  const { next_step = stored.next_step, next_step_on = stored.next_step_on } = sent;
  if (next_step === stored.next_step && next_step_on === stored.next_step_on) return sent;
  const fault = incompleteStep({ next_step, next_step_on });
  if (fault) throw invalid(fault.field, fault.message, 'required');
  return { ...sent, next_step_user_id: next_step ? (sent.next_step_user_id ?? actor?.id) : null };
}
