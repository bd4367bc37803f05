import { today } from '@renderer/stores/clock';
import { monthAround } from '@renderer/ui/list/periods';
import type { GroupRow } from '@renderer/ui/report/grouped-report';
import { expenses, type ExpenseReportRow } from '@shared/api/work/expenses';
import { toScaled } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { ExpenseTypePicker } from './types/picker';
import { ConsolidatedReport } from '../reports/consolidated-report';
import { expenseScreens } from './screens';
import { useSeesOthersExpenses } from './sees-others';

const toGroupRow = ({ filter, result: [sums] }: ExpenseReportRow): GroupRow => ({
  groupId: filter.id,
  name: filter.name,
  count: sums.expenses_count,
  value: toScaled(sums.amount, 2),
});

export default function ExpenseReport(): ReactNode {
  return (
    <ConsolidatedReport
      name="expense-report"
      endpoint={expenses.report}
      toRow={toGroupRow}
      list={expenseScreens.list}
      measure="money"
      headers={{ count: 'Quantidade Despesas', value: 'Valor Total' }}
      typePicker={(filter) => <ExpenseTypePicker {...filter} />}
      seesOthers={useSeesOthersExpenses()}
      firstRange={monthAround(today())}
    />
  );
}
