import { useOffers } from '@renderer/stores/access';
import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefill, useRecordForm } from '@renderer/ui/form/use-record-form';
import { CnpjField } from '@renderer/ui/inputs/masked';
import { CheckField, LongTextField, TextField } from '@renderer/ui/inputs/text';
import { addressForm } from '@shared/api/platform/addresses';
import { form as formSchema } from '@shared/api/core/fields';
import { providerEditForm, providerForm, providers, type Provider } from '@shared/api/catalog/providers';
import type { ReactNode } from 'react';
import { addressValues, saveAddressFirst } from '../../platform/addresses/address-form';
import { AddressFields } from '../../platform/addresses/fields';
import { ProviderTypePicker } from './types/picker';
import { providerScreens } from './screens';

const createSchema = formSchema({ ...providerForm.entries, ...addressForm.entries });
const editSchema = formSchema({ ...providerEditForm.entries, ...addressForm.entries });

export default function ProviderForm(): ReactNode {
  const prefilled = usePrefill();
  const hasEmail = useOffers(providerForm.entries.email);
  const form = useRecordForm({
    api: providers,
    screens: providerScreens,
    schema: (provider: Provider | undefined) => (provider ? editSchema : createSchema),
    values: (provider) => ({
      name: provider?.name,
      type_id: provider?.type_id,
      cnpj: provider?.cnpj,
      email: provider?.email,
      state_registration_number: provider?.state_registration_number,
      accept_mapping: Boolean(provider?.accept_mapping ?? prefilled.get('accept_mapping')),
      accept_quote: Boolean(provider?.accept_quote ?? prefilled.get('accept_quote')),
      notes: provider?.notes,
      ...addressValues(provider?.address),
    }),
    doubts: [
      alreadyListed(providers.list, ['cnpj'], 'Já existe um fornecedor com este CNPJ'),
      alreadyListed(providers.list, ['name'], 'Já existe um fornecedor com este nome'),
    ],
    prepare: saveAddressFirst,
    messages: { created: 'Fornecedor Criado', updated: 'Fornecedor Atualizado' },
  });
  return (
    <FormPage form={form}>
      <FieldRow>
        <TextField label="Nome" {...form.field('name')} />
        <ProviderTypePicker clearable={form.editing} {...form.field('type_id')} />
      </FieldRow>
      <FieldRow>
        <CnpjField {...form.field('cnpj')} />
        <TextField label="Inscrição Estadual" {...form.field('state_registration_number')} />
      </FieldRow>
      <AddressFields form={form} />
      <FieldGroup title="Comercial">
        <FieldRow>
          <CheckField label="Aceita Mapeamento" {...form.field('accept_mapping')} />
          <CheckField label="Aceita Cotações" {...form.field('accept_quote')} />
        </FieldRow>
        {hasEmail && (
          <TextField label="E-mail" placeholder="Para onde vão os pedidos" {...form.field('email')} />
        )}
        <LongTextField label="Notas" {...form.field('notes')} />
      </FieldGroup>
    </FormPage>
  );
}
