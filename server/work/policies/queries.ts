import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { workPolicies, type WorkPolicyRecord } from '@shared/api/work/work-policies';
import { present, presentStamps } from '../../core/present';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';

export const presentPolicy = (row: Row<'work_policies'>, zone: string): WorkPolicyRecord =>
  present(workPolicies.create.response, row, {
    ...presentStamps(row, zone),
  });

export function listPolicies(
  { db, zone }: Scope,
  query: Query<typeof workPolicies.list>,
): Promise<Page<WorkPolicyRecord>> {
  const rows = refine(db.selectFrom('work_policies').selectAll(), query, {
    sorts: { starts_on: 'starts_on', id: 'id' },
    defaultSort: { key: 'starts_on', direction: 'desc' },
  });
  return paginate(rows, query, (page) => page.map((row) => presentPolicy(row, zone)));
}
