import { useCan, useOffers } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { FileField } from '@renderer/ui/files/part-file';
import { toUploads } from '@renderer/ui/files/uploads';
import { farAhead } from '@renderer/ui/form/doubts';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { useRouteId } from '@renderer/ui/record/use-record';
import { BASELINE } from '@shared/api/core/additions';
import { expenseForm, expenses, type Expense } from '@shared/api/work/expenses';
import type { ReactNode } from 'react';
import { ProjectPicker } from '../projects/picker';
import { ExpenseFields, expenseValues, isIncomplete, usePricing } from './fields';
import { expenseScreens } from './screens';

export default function ExpenseForm(): ReactNode {
  const id = useRouteId();
  const stored = useQuery(expenses.show, id === null ? null : { params: { id } }).data;
  const pricing = usePricing(stored);
  const choosesProject = useOffers(BASELINE) && !stored?.ticket_id && !stored?.activity_id;
  const takesReceipt = useCan(expenses.attach) && id === null;
  const form = useRecordForm({
    api: expenses,
    screens: expenseScreens,
    schema: expenseForm,
    values: (expense: Expense | undefined) => ({ ...expenseValues(expense), receipt: null as File | null }),
    doubts: [farAhead('date')],
    check: pricing.check,
    prepare: async ({ project_id, ...valid }): Promise<object> => {
      // A file that cannot be sent is refused before the expense exists.
      if (form.values.receipt) await toUploads([form.values.receipt]);
      return pricing.toBody(choosesProject ? { ...valid, project_id } : valid);
    },
    complete: async (savedId, { write }): Promise<void> => {
      const { receipt } = form.values;
      if (receipt)
        await write(expenses.attach, { params: { id: savedId }, files: await toUploads([receipt]) });
    },
    messages: { created: 'Despesa Criada' },
  });
  return (
    <FormPage form={form} submitDisabled={isIncomplete(form.values)}>
      <ExpenseFields form={form} pricing={pricing} />
      {choosesProject && (
        <ProjectPicker
          clearable
          description="Opcional. A despesa fica com o cliente do projeto."
          {...form.field('project_id')}
        />
      )}
      {takesReceipt && <FileField label="Comprovante" placeholder="Opcional" {...form.field('receipt')} />}
    </FormPage>
  );
}
