import type { billingTerms } from '@shared/api/billing/settings';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { fromPercent } from '@shared/domain/billing/words';
import type { Scope } from '../../core/scope';
import { paginate, refine } from '../../db/lists';
import { loadClients } from './queries';

export async function listClientTerms(
  scope: Scope,
  query: Query<typeof billingTerms.list>,
): Promise<Reply<typeof billingTerms.list>> {
  const { db } = scope;
  const clients = new Map((await loadClients(scope)).map((client) => [client.id, client]));
  const profiles = await db.selectFrom('tax_profiles').select(['id', 'name']).execute();
  const matching = refine(db.selectFrom('clients').select('id'), query, {
    search: ['name', 'trading_name'],
    filters: { active: query.active },
    sorts: { name: { text: 'name' }, id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(matching, query, (rows) =>
    rows
      .flatMap(({ id }) => clients.get(id) ?? [])
      .map(({ id, name, ...terms }) => ({
        ...terms,
        client_id: id,
        client: { id, name },
        iss_percent: fromPercent(terms.iss_percent),
        tax_profile: profiles.find((profile) => profile.id === terms.tax_profile_id) ?? null,
      })),
  );
}
