import { expenses } from '@shared/api/work/expenses';
import { REMOVED } from '../../core/present';
import { sheetFile } from '../../platform/exports/sheet-file';
import { route } from '../../http/route';
import { keepUploads } from '../../platform/files/changes';
import { lookupRoute } from '../../platform/lookups/list-route';
import { assertExpenseAccess } from './access';
import { addReceipts, createExpense, deleteExpense, removeReceipt, updateExpense } from './changes';
import { expenseCenters } from './lookups';
import { allExpenses, listExpenses, readExpense } from './queries';
import { expenseReport, expenseReportFile } from './report';
import { describePeriod, EXPENSE_COLUMNS } from './sheet';

export const routes = [
  lookupRoute(expenses.centers, expenseCenters),

  route(expenses.list, {
    handle: (context) => listExpenses(context, context.query),
    export: (context, format) =>
      sheetFile(format, {
        title: 'Despesas',
        subtitle: describePeriod(context.query),
        columns: EXPENSE_COLUMNS,
        batches: allExpenses(context, context.query),
      }),
  }),

  route(expenses.report, {
    handle: (context) => expenseReport(context, context.body),
    export: (context) => expenseReportFile(context, context.body),
  }),

  route(expenses.show, async (context) => {
    await assertExpenseAccess(context, context.params.id);
    return readExpense(context, context.params.id);
  }),

  route(expenses.create, async (context) =>
    readExpense(context, (await createExpense(context, context.body)).id),
  ),

  route(expenses.update, async (context) => {
    await assertExpenseAccess(context, context.params.id);
    await updateExpense(context, context.params.id, context.body);
    return readExpense(context, context.params.id);
  }),

  route(expenses.remove, async (context) => {
    await assertExpenseAccess(context, context.params.id);
    await deleteExpense(context, context.params.id);
    return REMOVED;
  }),

  route(expenses.attach, async (context) => {
    await assertExpenseAccess(context, context.params.id);
    await addReceipts(context, context.params.id, await keepUploads(context, context.uploads));
    return readExpense(context, context.params.id);
  }),

  route(expenses.detach, async (context) => {
    await assertExpenseAccess(context, context.params.id);
    await removeReceipt(context, context.params.id, context.params.fileId);
    return REMOVED;
  }),
];
