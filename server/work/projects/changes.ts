import type { Body } from '@shared/api/core/endpoint';
import type { projects } from '@shared/api/work/projects';
import { insertRecord, lockRecord, replaceLinks, updateRecord, type Link } from '../../core/records';
import type { Scope } from '../../core/scope';
import { lockInstallation } from '../../core/settings';
import { moveHours } from '../ledger/moving';
import { contractToKeep } from '../ledger/charging';
import { budgetColumns, withPermittedBudget } from './budget-fields';

const PROJECT_TEAMS: Link<'project_teams'> = {
  table: 'project_teams',
  owner: { table: 'projects', column: 'project_id' },
  column: 'team_id',
  field: 'teams',
};

/** `P-0042`: the next number that no one has taken by hand. */
async function nextCode({ db }: Scope): Promise<string> {
  // Projects created at once take turns, or both would get the same code.
  await lockInstallation(db);
  const last = await db
    .selectFrom('projects')
    .select((eb) => eb.fn.max('id').as('id'))
    .executeTakeFirst();
  for (let number = last?.id ?? 1; ; number++) {
    const code = `P-${String(number).padStart(4, '0')}`;
    if (!(await db.selectFrom('projects').select('id').where('code', '=', code).executeTakeFirst()))
      return code;
  }
}

async function logStatus(
  scope: Scope,
  project_id: number,
  status_id: number,
  comment: string,
): Promise<void> {
  await insertRecord(scope, 'project_status_logs', {
    project_id,
    status_id,
    comment,
    user_id: scope.actor?.id,
  });
}

export async function createProject(
  scope: Scope,
  { teams, ...fields }: Omit<Body<typeof projects.create>, 'client_id'> & { client_id?: number },
): Promise<number> {
  const { id } = await insertRecord(scope, 'projects', {
    ...fields,
    ...budgetColumns(fields),
    code: fields.code ?? (await nextCode(scope)),
    contract_id: await contractToKeep(scope, fields),
  });
  await replaceLinks(scope, PROJECT_TEAMS, id, teams);
  await logStatus(scope, id, fields.status_id, 'Projeto criado');
  return id;
}

/** A change of status is logged with `reason`, whichever form it came from. */
export async function updateProject(
  scope: Scope,
  id: number,
  { teams, confirmed, ...fields }: Body<typeof projects.update>,
  reason?: string,
): Promise<void> {
  const before = await lockRecord(scope, 'projects', id);
  const after = await updateRecord(scope, 'projects', id, {
    ...fields,
    ...budgetColumns(withPermittedBudget(scope, fields, before)),
    code: fields.code ?? undefined,
    contract_id: await contractToKeep(scope, fields, before),
  });
  await replaceLinks(scope, PROJECT_TEAMS, id, teams);
  if (reason || after.status_id !== before.status_id) {
    await logStatus(scope, id, after.status_id, reason ?? 'Alterado na edição do projeto');
  }
  if (after.client_id !== before.client_id || after.contract_id !== before.contract_id) {
    await moveHours(scope, 'project_id', before, after, confirmed);
  }
}
