import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { confirm } from '@renderer/ui/confirm';
import { DataTable } from '@renderer/ui/list/data-table';
import { notifyAndLeave } from '@renderer/ui/notify';
import { Section } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import { reimbursements } from '@shared/api/finance/reimbursements';
import { transactions } from '@shared/api/finance/transactions';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { expenseScreens } from '../../work/expenses/screens';
import { REVIEW_COLUMNS } from './columns';
import { reimbursementScreens } from './screens';

export default function PayablePanel({ id }: RecordSlotProps): ReactNode {
  const entry = useQuery(transactions.show, { params: { id } }).data;
  const user = entry?.origin === 'reimbursement' && entry.user;
  const query = useQuery(reimbursements.expenses, user ? { params: { id } } : null);
  const mayUndo = useCan(transactions.remove);
  const navigate = useNavigate();
  const undo = useWrite(async ({ write }) => {
    const detail = 'A conta a pagar é removida, e as despesas voltam a ficar pendentes.';
    if (!(await confirm({ title: 'Desfazer o reembolso?', detail, confirm: 'Desfazer', danger: true })))
      return;
    await write(transactions.remove, { params: { id } });
    notifyAndLeave('Reembolso Desfeito');
    await navigate(reimbursementScreens.list.to(), { replace: true });
  });
  if (!user) return null;
  const title = `Despesas de ${user.name}`;
  const rows = query.data?.data;
  return (
    <Section
      title={title}
      count={rows?.length}
      actions={
        mayUndo && (
          <Button variant="default" loading={undo.running} onClick={() => undo.run()}>
            Desfazer reembolso
          </Button>
        )
      }
    >
      {rows ? (
        <DataTable label={title} columns={REVIEW_COLUMNS} rows={rows} show={expenseScreens.show} />
      ) : (
        <Pending query={query} lines={2} />
      )}
    </Section>
  );
}
