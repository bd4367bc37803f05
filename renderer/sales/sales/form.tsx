import { useAppState } from '@renderer/stores/app-state';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { Picker } from '@renderer/ui/inputs/picker';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { saleForm, sales } from '@shared/api/sales/sales';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { UserPicker } from '../../people/users/picker';
import { saleScreens } from './screens';

export default function SaleForm(): ReactNode {
  const prefilledClient = usePrefilledId('client_id');
  const userId = useAppState((state) => state.user?.id ?? null);
  const statuses = useOptions(sales.statuses, {}, lookupOption);
  const form = useRecordForm({
    api: sales,
    screens: saleScreens,
    schema: saleForm,
    values: (sale) => ({
      title: sale?.title ?? '',
      sales_force_id: sale?.sales_force_id ?? '',
      client_id: sale?.client_id ?? prefilledClient,
      author_id: sale?.author_id ?? userId,
      status_id: sale?.status_id ?? statuses.rows[0]?.id ?? null,
      description: sale?.description ?? '',
    }),
    messages: { created: 'Venda Criada', updated: 'Venda Atualizada' },
    after: { create: 'show' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Título" {...form.field('title')} />
      <FieldRow>
        <ClientPicker {...form.field('client_id')} />
        <UserPicker label="Vendedor" {...form.field('author_id')} />
      </FieldRow>
      <FieldRow>
        <Picker label="Status" {...statuses} {...form.field('status_id')} />
        <TextField label="ID CRM" placeholder="Opcional" {...form.field('sales_force_id')} />
      </FieldRow>
      <LongTextField label="Observações" {...form.field('description')} />
    </FormPage>
  );
}
