import { Box } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { Section } from '@renderer/ui/record/section';
import { drafts } from '@shared/api/billing/drafts';
import { expenses } from '@shared/api/work/expenses';
import { monthOf } from '@shared/domain/calendar';
import type { ReactNode } from 'react';
import { PassOnCheck } from './expenses';

/** On an expense that a draft may still take. */
export default function ExpensePassOn({ id }: RecordSlotProps): ReactNode {
  const { client, date } = useQuery(expenses.show, { params: { id } }).data ?? {};
  const isSetUp = Boolean(useQuery(drafts.nextMonth, {}).data?.month);
  const unbilled = useQuery(
    drafts.expenses,
    isSetUp && client && date ? { params: { clientId: client.id }, query: { month: monthOf(date) } } : null,
  );
  const expense = unbilled.data?.data.find((each) => each.id === id);
  return (
    expense && (
      <Section title="Faturamento">
        <Box p={14}>
          <PassOnCheck expense={expense} label={`Repassar na próxima fatura de ${client?.name}`} />
        </Box>
      </Section>
    )
  );
}
