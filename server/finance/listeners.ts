import type { Listeners } from '../core/scope';
import { releaseExpenses } from '../work/expenses/changes';
import { deleteOtherSide, deleteSettlements } from './transactions/transfers';

export const listeners: Listeners = {
  undo: {
    settlements: deleteSettlements,
    otherSide: deleteOtherSide,
    expenses: (scope, id) => releaseExpenses(scope, 'reimbursement_id', id),
  },
};
