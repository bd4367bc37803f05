import { useHasAdditions } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { useRouteId } from '@renderer/ui/record/use-record';
import { expenseForm, expenses } from '@shared/api/expenses';
import type { ReactNode } from 'react';
import { ProjectPicker } from '../projects/picker';
import { ExpenseFields, expenseValues, isIncomplete, usePricing } from './fields';
import { expenseScreens } from './screens';

export default function ExpenseForm(): ReactNode {
  const id = useRouteId();
  const stored = useQuery(expenses.show, id === null ? null : { params: { id } }).data;
  const pricing = usePricing(stored);
  const choosesProject = useHasAdditions() && !stored?.ticket_id && !stored?.activity_id;
  const form = useRecordForm({
    api: expenses,
    screens: expenseScreens,
    schema: expenseForm,
    values: expenseValues,
    check: pricing.check,
    prepare: ({ project_id, ...valid }) => pricing.toBody(choosesProject ? { ...valid, project_id } : valid),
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
    </FormPage>
  );
}
