import { accountTypes, type AccountType } from '@shared/api/accounts';
import { presentStamps } from '../../core/present';
import { findRecord, type Row } from '../../core/records';
import { found } from '../../core/refusals';
import { paginate, refine } from '../../db/lists';
import { recordRoutes } from '../../http/record-routes';

const presentType = (row: Row<'account_types'>, zone: string): AccountType => ({
  id: row.id,
  name: row.name,
  ...presentStamps(row, zone),
});

export const routes = recordRoutes(accountTypes, 'account_types', {
  read: async (scope, id) => presentType(found(await findRecord(scope, 'account_types', id)), scope.zone),
  list({ db, zone }, query) {
    const matching = refine(db.selectFrom('account_types').selectAll(), query, {
      search: ['name'],
      sorts: { name: { text: 'name' }, id: 'id' },
      defaultSort: { key: 'name', direction: 'asc' },
    });
    return paginate(matching, query, (rows) => rows.map((row) => presentType(row, zone)));
  },
});
