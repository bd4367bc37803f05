import { accountStatement } from '@shared/api/finance/account-statement';
import { paginateAll } from '../../db/lists';
import { route } from '../../http/route';
import { sheetFile } from '../../platform/exports/sheet-file';
import { MOVEMENT_COLUMNS, readMovements } from './statement';

export const routes = [
  route(accountStatement, {
    async handle({ db, params, query }) {
      const { movements, ...balances } = await readMovements(db, params.id, query);
      return { ...paginateAll(movements, query), ...balances };
    },
    export: async ({ db, params, query }, format) =>
      sheetFile(format, {
        title: 'Extrato da conta',
        columns: MOVEMENT_COLUMNS,
        batches: [(await readMovements(db, params.id, query)).movements],
      }),
  }),
];
