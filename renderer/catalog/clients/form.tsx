import { useOffers } from '@renderer/stores/access';
import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { CnpjField, CpfField } from '@renderer/ui/inputs/masked';
import { ActivePicker, optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { CheckField, LongTextField, TextField } from '@renderer/ui/inputs/text';
import { addressForm } from '@shared/api/platform/addresses';
import { CLIENT_KINDS, clientForm, clients, missingTaxId } from '@shared/api/catalog/clients';
import { form as formSchema } from '@shared/api/core/fields';
import type { ReactNode } from 'react';
import { addressValues, saveAddressFirst } from '../../platform/addresses/address-form';
import { AddressFields } from '../../platform/addresses/fields';
import { SAME_CNPJ, SAME_CPF, SAME_NAME } from './doubts';
import { clientScreens } from './screens';

const schema = formSchema({ ...clientForm.entries, ...addressForm.entries });
const KINDS = optionsOf(CLIENT_KINDS);

export default function ClientForm(): ReactNode {
  const hasKinds = useOffers(clientForm.entries.kind);
  const mayShowQuota = useOffers(clientForm.entries.shows_quota);
  const form = useRecordForm({
    api: clients,
    screens: clientScreens,
    schema,
    values: (client) => ({
      name: client?.name,
      trading_name: client?.trading_name,
      kind: client?.kind ?? 'company',
      cnpj: client?.cnpj,
      cpf: client?.cpf,
      state_registration_number: client?.state_registration_number,
      city_registration_number: client?.city_registration_number,
      email_domains: client?.email_domains,
      shows_quota: Boolean(client?.shows_quota),
      active: client?.active ?? 1,
      notes: client?.notes,
      ...addressValues(client?.address),
    }),
    // A synchronised or imported client may have no tax id, and must stay editable.
    check: ({ kind, cnpj, cpf }, client) => [
      !(client && missingTaxId(client)) && missingTaxId({ kind: kind ?? undefined, cnpj, cpf }),
    ],
    doubts: [SAME_CNPJ, SAME_CPF, SAME_NAME],
    prepare: saveAddressFirst,
    messages: { created: 'Cliente Criado', updated: 'Cliente Atualizado' },
  });
  const { kind } = form.values;
  return (
    <FormPage form={form}>
      <FieldRow>
        <TextField label="Nome" {...form.field('name')} />
        <TextField label="Nome Fantasia" {...form.field('trading_name')} />
      </FieldRow>
      <FieldRow>
        {hasKinds && (
          <Picker
            label="Tipo"
            options={KINDS}
            {...form.field('kind')}
            onChange={(next: typeof kind) => form.set({ kind: next, cnpj: null, cpf: null })}
          />
        )}
        {kind === 'company' && <CnpjField {...form.field('cnpj')} />}
        {kind === 'person' && <CpfField {...form.field('cpf')} />}
        <ActivePicker label="Situação" {...form.field('active')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Inscrição Estadual" {...form.field('state_registration_number')} />
        <TextField label="Inscrição Municipal" {...form.field('city_registration_number')} />
      </FieldRow>
      <AddressFields form={form} />
      <FieldGroup title="Atendimento">
        <TextField
          label="Domínios de E-mail"
          description="Separados por vírgula. E-mails destes domínios são aceitos automaticamente nos tickets."
          placeholder="empresa.com.br"
          {...form.field('email_domains')}
        />
        {mayShowQuota && (
          <CheckField
            label="Mostrar o saldo de horas aos usuários do cliente"
            description="Eles veem as horas usadas e as que restam em cada contrato, sem preços."
            {...form.field('shows_quota')}
          />
        )}
        <LongTextField label="Notas" {...form.field('notes')} />
      </FieldGroup>
    </FormPage>
  );
}
