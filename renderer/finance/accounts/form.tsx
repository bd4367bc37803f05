import { useOffers } from '@renderer/stores/access';
import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { ActivePicker } from '@renderer/ui/inputs/picker';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { accountForm, accounts, accountTypes } from '@shared/api/finance/accounts';
import type { ReactNode } from 'react';
import { CompanyPicker } from '../../people/companies/picker';
import { accountScreens } from './screens';

export default function AccountForm(): ReactNode {
  const hasBalances = useOffers(accounts.show.response.entries.opening_balance);
  const form = useRecordForm({
    api: accounts,
    screens: accountScreens,
    schema: accountForm,
    values: (account) => ({
      name: account?.name,
      company_id: account?.company_id,
      type_id: account?.type_id,
      bank: account?.bank,
      bank_agency: account?.bank_agency,
      bank_account: account?.bank_account,
      description: account?.description,
      active: account?.active ?? 1,
      opening_balance: account?.opening_balance,
    }),
    doubts: [alreadyListed(accounts.list, ['name'], 'Já existe uma conta com este nome')],
    messages: { created: 'Conta Criada com Sucesso!', updated: 'Conta Atualizada com Sucesso!' },
  });
  return (
    <FormPage form={form}>
      <TextField label="Nome" {...form.field('name')} />
      <FieldRow>
        <CompanyPicker {...form.field('company_id')} />
        <LookupPicker label="Tipo" endpoint={accountTypes.list} {...form.field('type_id')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Banco" {...form.field('bank')} />
        <TextField label="Agência" {...form.field('bank_agency')} />
        <TextField label="Conta" {...form.field('bank_account')} />
      </FieldRow>
      <FieldRow>
        {hasBalances && (
          <MoneyField
            label="Saldo inicial"
            description="O que havia na conta antes da primeira baixa."
            {...form.field('opening_balance')}
          />
        )}
        <ActivePicker {...form.field('active')} />
      </FieldRow>
      <LongTextField label="Descrição" {...form.field('description')} />
    </FormPage>
  );
}
