import type { Body } from '@shared/api/core/endpoint';
import type { slaPolicies } from '@shared/api/support/sla';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  lockRecord,
  missingReference,
  updateRecord,
} from '../../core/records';
import type { Scope } from '../../core/scope';
import { lockInstallation } from '../../core/settings';
import { readPolicy } from './queries';

type PolicyForm = Body<typeof slaPolicies.create>;

async function dropOtherDefault(scope: Scope, keptId?: number): Promise<void> {
  await lockInstallation(scope.db);
  const former = await scope.db
    .selectFrom('sla_policies')
    .select('id')
    .where('is_default', '=', 1)
    .executeTakeFirst();
  if (former && former.id !== keptId) await updateRecord(scope, 'sla_policies', former.id, { is_default: 0 });
}

async function replaceTargets(scope: Scope, policy_id: number, sent: PolicyForm['targets']): Promise<void> {
  const wanted = sent.filter((target) => target.response_minutes ?? target.solution_minutes);
  const stored = await scope.db
    .selectFrom('sla_targets')
    .select(['id', 'priority_id'])
    .where('policy_id', '=', policy_id)
    .execute();
  for (const { id, priority_id } of stored)
    if (!wanted.some((target) => target.priority_id === priority_id))
      await deleteRecord(scope, 'sla_targets', id);
  for (const { priority_id, response_minutes = null, solution_minutes = null } of wanted) {
    if (!(await findRecord(scope, 'ticket_priorities', priority_id))) throw missingReference('targets');
    const known = stored.find((target) => target.priority_id === priority_id);
    const minutes = { response_minutes, solution_minutes };
    if (known) await updateRecord(scope, 'sla_targets', known.id, minutes);
    else await insertRecord(scope, 'sla_targets', { policy_id, priority_id, ...minutes });
  }
}

/** Tickets opened from now on take the policy as it now stands. The earlier ones keep their terms. */
async function publishTerms(scope: Scope, policy_id: number): Promise<void> {
  const { always, targets } = await readPolicy(scope, policy_id);
  await scope.db
    .insertInto('sla_terms')
    .values({ policy_id, since: scope.now, always, targets: JSON.stringify(targets) })
    .execute();
}

export async function createPolicy(scope: Scope, { targets, ...fields }: PolicyForm): Promise<number> {
  if (fields.is_default) await dropOtherDefault(scope);
  const { id } = await insertRecord(scope, 'sla_policies', fields);
  await replaceTargets(scope, id, targets);
  await publishTerms(scope, id);
  return id;
}

export async function updatePolicy(
  scope: Scope,
  id: number,
  { targets, ...fields }: Body<typeof slaPolicies.update>,
): Promise<void> {
  if (fields.is_default) await dropOtherDefault(scope, id);
  const before = await lockRecord(scope, 'sla_policies', id);
  const after = await updateRecord(scope, 'sla_policies', id, fields);
  if (targets) await replaceTargets(scope, id, targets);
  if (targets || after.always !== before.always) await publishTerms(scope, id);
}
