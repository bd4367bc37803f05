import type { TaxProfile, taxProfiles } from '@shared/api/billing/tax-profiles';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { fromPercent } from '@shared/domain/billing/words';
import { presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';

/** Every profile's rows, in the order in which they were added. */
export async function loadTaxRules({ db }: Scope): Promise<(profileId: number | null) => Row<'tax_rates'>[]> {
  const rows = await db.selectFrom('tax_rates').selectAll().orderBy('id').execute();
  const rulesOf = Map.groupBy(rows, (row): number | null => row.profile_id);
  return (profileId) => rulesOf.get(profileId) ?? [];
}

async function presentProfiles(scope: Scope, rows: Row<'tax_profiles'>[]): Promise<TaxProfile[]> {
  const rulesOf = await loadTaxRules(scope);
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    taxes: rulesOf(row.id).map(
      ({ code, percent, effect, starts_on, minimum, minimum_group: group, base }) => ({
        code,
        percent: fromPercent(percent),
        effect,
        starts_on,
        minimum,
        group,
        base,
      }),
    ),
    ...presentStamps(row, scope.zone),
  }));
}

export const readProfile = async (scope: Scope, id: number): Promise<TaxProfile> =>
  found((await presentProfiles(scope, [found(await findRecord(scope, 'tax_profiles', id))]))[0]);

export function listProfiles(scope: Scope, query: Query<typeof taxProfiles.list>): Promise<Page<TaxProfile>> {
  const matching = refine(scope.db.selectFrom('tax_profiles').selectAll(), query, {
    search: ['name'],
    sorts: { name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) => presentProfiles(scope, rows));
}
