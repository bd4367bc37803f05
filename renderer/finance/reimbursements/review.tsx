import { Button, Stack } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { useKeptForVisit } from '@renderer/stores/remembered';
import { DateField } from '@renderer/ui/inputs/dates';
import { IconButton } from '@renderer/ui/links';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { Page } from '@renderer/ui/page';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { useRouteId } from '@renderer/ui/record/use-record';
import { Pending } from '@renderer/ui/states';
import type { Expense } from '@shared/api/work/expenses';
import { reimbursements } from '@shared/api/finance/reimbursements';
import type { Day } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import { IconArrowBackUp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { expenseScreens } from '../../work/expenses/screens';
import { REVIEW_COLUMNS } from './columns';
import { PayableDialog, ReturnDialog, type Approval } from './dialogs';

const RETURNED_COLUMNS: Column<Expense>[] = [
  ...REVIEW_COLUMNS,
  { header: 'Motivo', kind: 'wrap', cell: (expense) => expense.return_reason },
];

const returnColumn = (onReturn: (expense: Expense) => void): Column<Expense> => ({
  header: 'Ações',
  kind: 'actions',
  width: 64,
  cell: (expense) => (
    <IconButton
      label={`Devolver ${expense.description}`}
      icon={IconArrowBackUp}
      onClick={() => onReturn(expense)}
    />
  ),
});

export default function ReimbursementReview(): ReactNode {
  const id = useRouteId() ?? 0;
  const [until, setUntil] = useKeptForVisit<Day | null>('reimbursements:until', today());
  const query = useQuery(reimbursements.review, until ? { params: { id }, query: { until } } : null);
  const [returning, setReturning] = useState<Expense | null>(null);
  const [approval, setApproval] = useState<Approval | null>(null);
  const review = until ? query.data : undefined;
  const approve = (
    <Button disabled={!review?.amount} onClick={() => review && until && setApproval({ ...review, until })}>
      Gerar reembolso
    </Button>
  );
  return (
    <Page title={review?.user.name} actions={approve}>
      <Stack gap="lg" py="md" px="var(--gutter)">
        <DateField
          w={200}
          label="Data de corte"
          value={until}
          onChange={setUntil}
          error={until ? undefined : 'Data de corte é requerida'}
        />
        {until && !review && <Pending query={query} />}
        {review && (
          <Section title="A reembolsar" count={review.expenses.length}>
            {review.expenses.length === 0 ? (
              <SectionNote>Nenhuma despesa pendente até esta data</SectionNote>
            ) : (
              <DataTable
                label="A reembolsar"
                columns={[...REVIEW_COLUMNS, returnColumn(setReturning)]}
                rows={review.expenses}
                show={expenseScreens.show}
                totals={{ Valor: formatMoney(review.amount) }}
              />
            )}
          </Section>
        )}
        {review && review.returned.length > 0 && (
          <Section title="Devolvidas" count={review.returned.length}>
            <DataTable
              label="Devolvidas"
              columns={RETURNED_COLUMNS}
              rows={review.returned}
              show={expenseScreens.show}
            />
          </Section>
        )}
      </Stack>
      {returning && <ReturnDialog expense={returning} onClose={() => setReturning(null)} />}
      {approval && (
        <PayableDialog
          approval={approval}
          onClose={() => {
            setApproval(null);
            query.reload();
          }}
        />
      )}
    </Page>
  );
}
