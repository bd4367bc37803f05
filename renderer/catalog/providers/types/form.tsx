import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { TextField } from '@renderer/ui/inputs/text';
import { providerTypeForm, providerTypes } from '@shared/api/catalog/provider-types';
import type { ReactNode } from 'react';
import { providerTypeScreens } from './screens';

export default function ProviderTypeForm(): ReactNode {
  const form = useRecordForm({
    api: providerTypes,
    screens: providerTypeScreens,
    schema: providerTypeForm,
    values: (type) => ({ name: type?.name }),
    messages: { created: 'Tipo de Fornecedor Criado', updated: 'Tipo de Fornecedor Atualizado' },
    after: { update: 'list' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
    </FormPage>
  );
}
