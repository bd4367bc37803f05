import { companies, type Company } from '@shared/api/people/companies';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { present, presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import { paginate, refine } from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { loadAddresses } from '../../platform/addresses/queries';
import { loadFiles } from '../../platform/files/queries';
import { logoFileIds } from './logos';

async function presentCompanies(scope: RequestScope, rows: Row<'companies'>[]): Promise<Company[]> {
  const addressOf = await loadAddresses(scope, rows);
  const fileOf = await loadFiles(scope, rows.flatMap(logoFileIds));
  return rows.map((row) =>
    present(companies.show.response, row, {
      logo_url: fileOf(row.logo_file_id)?.url ?? row.logo_link,
      login_logo_url: fileOf(row.login_logo_file_id)?.url ?? row.login_logo_link,
      menu_logo_url: fileOf(row.menu_logo_file_id)?.url ?? row.menu_logo_link,
      address: addressOf(row),
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readCompany(scope: RequestScope, id: number): Promise<Company> {
  const [company] = await presentCompanies(scope, [found(await findRecord(scope, 'companies', id))]);
  return found(company);
}

export function listCompanies(
  scope: RequestScope,
  query: Query<typeof companies.list>,
): Promise<Page<Company>> {
  const rows = refine(scope.db.selectFrom('companies').selectAll(), query, {
    search: ['name', 'title', { unmasked: 'cnpj' }],
    filters: { active: query.active },
    sorts: { name: { text: 'name' }, title: { text: 'title' }, cnpj: 'cnpj', active: 'active', id: 'id' },
    defaultSort: { key: 'name', direction: 'asc' },
  });
  return paginate(rows, query, (page) => presentCompanies(scope, page));
}
