import { Checkbox } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import { drafts, type Draft } from '@shared/api/billing/drafts';
import type { BilledExpense } from '@shared/api/billing/figures';
import { formatDay } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { expenseScreens } from '../../work/expenses/screens';

const TITLE = 'Despesas do cliente';

/** With `label` on screen; otherwise the table's column names it. */
export function PassOnCheck({ expense, label }: { expense: BilledExpense; label?: string }): ReactNode {
  const { id, description, passed_on, returned } = expense;
  const mayChange = useCan(drafts.passOn);
  const change = useWrite(({ write }, pass_on: boolean) =>
    write(drafts.passOn, { params: { id }, body: { pass_on } }),
  );
  return (
    <Checkbox
      label={label}
      aria-label={label ? undefined : `Repassar ${description}`}
      checked={passed_on}
      disabled={!mayChange || returned}
      onChange={({ target }) => change.run(target.checked)}
    />
  );
}

const COLUMNS: Column<BilledExpense>[] = [
  { header: 'Repassar', width: 84, cell: (expense) => <PassOnCheck expense={expense} /> },
  {
    header: 'Despesa',
    kind: 'main',
    cell: ({ description }) => description,
    detail: ({ date, user, returned }) =>
      [returned && 'Devolvida para correção', formatDay(date), user.name].filter(Boolean).join(' · '),
  },
  { header: 'Valor', kind: 'number', width: 132, cell: ({ amount }) => formatMoney(amount) },
];

export function DraftExpenses({ draft: { client_id, month } }: { draft: Draft }): ReactNode {
  const query = useQuery(drafts.expenses, { params: { clientId: client_id }, query: { month } });
  const rows = query.data?.data;
  if (rows?.length === 0) return null;
  return (
    <Section title={TITLE} count={rows?.length}>
      {rows ? (
        <DataTable label={TITLE} columns={COLUMNS} rows={rows} show={expenseScreens.show} />
      ) : (
        <Pending query={query} lines={2} />
      )}
    </Section>
  );
}
