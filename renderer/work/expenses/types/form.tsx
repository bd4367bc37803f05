import { useOffers } from '@renderer/stores/access';
import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { expenseTypeForm, expenseTypes } from '@shared/api/work/expense-types';
import type { ReactNode } from 'react';
import { expenseTypeScreens } from './screens';

export default function ExpenseTypeForm(): ReactNode {
  const hasFares = useOffers(expenseTypes.create.body.entries.kilometer_fare);
  const form = useRecordForm({
    api: expenseTypes,
    screens: expenseTypeScreens,
    schema: expenseTypeForm,
    values: (type) => ({
      name: type?.name,
      active: Number(type?.active ?? 1),
      kilometer_fare: type?.kilometer_fare,
    }),
    // The specification's update takes a boolean.
    doubts: [alreadyListed(expenseTypes.list, ['name'], 'Já existe um tipo de despesa com este nome')],
    prepare: (valid, { record }) => (record && !hasFares ? { ...valid, active: valid.active === 1 } : valid),
    messages: { created: 'Tipo de Despesa Criado' },
  });
  return (
    <FormPage form={form}>
      <FieldRow widths={[2, 1]}>
        <TextField label="Nome" {...form.field('name')} />
        <ActivePicker {...form.field('active')} />
      </FieldRow>
      {hasFares && (
        <DecimalField
          label="Tarifa por km (R$)"
          description="Com uma tarifa, a despesa pede a distância em vez do valor. Mudá-la não altera as já lançadas."
          {...form.field('kilometer_fare')}
        />
      )}
    </FormPage>
  );
}
