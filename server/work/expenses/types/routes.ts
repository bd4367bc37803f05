import { expenseTypes } from '@shared/api/work/expense-types';
import { toScaled } from '@shared/domain/money';
import { REMOVED } from '../../../core/present';
import { deleteRecord, insertRecord, updateRecord } from '../../../core/records';
import { route } from '../../../http/route';
import { listExpenseTypes, readExpenseType } from './queries';

const storedFare = (reais: number | null | undefined): number | null | undefined =>
  reais === undefined ? undefined : toScaled(reais ?? 0, 2) || null;

export const routes = [
  route(expenseTypes.list, (context) => listExpenseTypes(context, context.query)),

  route(expenseTypes.show, (context) => readExpenseType(context, context.params.id)),

  route(expenseTypes.create, async (context) => {
    const { kilometer_fare, ...fields } = context.body;
    const { id } = await insertRecord(context, 'expense_types', {
      ...fields,
      fare: storedFare(kilometer_fare),
    });
    return readExpenseType(context, id);
  }),

  route(expenseTypes.update, async (context) => {
    const { kilometer_fare, ...fields } = context.body;
    await updateRecord(context, 'expense_types', context.params.id, {
      ...fields,
      fare: storedFare(kilometer_fare),
    });
    return readExpenseType(context, context.params.id);
  }),

  route(expenseTypes.remove, async (context) => {
    await deleteRecord(context, 'expense_types', context.params.id);
    return REMOVED;
  }),
];
