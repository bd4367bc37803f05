import { LIMITS } from '@shared/api/core/limits';
import type { OwnQuota } from '@shared/api/support/own-quotas';
import { dayOf } from '@shared/domain/time';
import { findRecord } from '../../core/records';
import type { SignedInScope } from '../../core/scope';
import { listContracts } from '../../work/contracts/queries';

/** The same figures that staff see on the contract, and nothing else of it. */
export async function listOwnQuotas(scope: SignedInScope): Promise<OwnQuota[]> {
  const client = await findRecord(scope, 'clients', scope.actor.client_id ?? 0);
  if (!client?.shows_quota) return [];
  const today = dayOf(scope.now, scope.zone);
  const inForce = { client_id: client.id, start_date: today, end_date: today };
  const { data } = await listContracts(scope, { ...inForce, page: 1, perPage: LIMITS.perPage });
  return data.flatMap(({ id, type, product, cycle }) => {
    if (!cycle) return [];
    const { from, to, quota, spent } = cycle;
    return { id, type: type.name, product: product?.name ?? null, from, to, quota, spent };
  });
}
