import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { paymentMethodForm, paymentMethods } from '@shared/api/catalog/payment-methods';
import type { ReactNode } from 'react';
import { paymentMethodScreens } from './screens';

export default function PaymentMethodForm(): ReactNode {
  const form = useRecordForm({
    api: paymentMethods,
    screens: paymentMethodScreens,
    schema: paymentMethodForm,
    values: (method) => ({ name: method?.name, active: method?.active ?? 1 }),
    messages: { created: 'Método de Pagamento Criado', updated: 'Método de Pagamento Atualizado' },
    after: { update: 'list' },
  });
  return (
    <FormPage form={form}>
      <FieldRow widths={[2, 1]}>
        <TextField label="Nome" {...form.field('name')} />
        <ActivePicker {...form.field('active')} />
      </FieldRow>
    </FormPage>
  );
}
