import { SegmentedControl } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { optionsOf, Picker } from '@renderer/ui/inputs/picker';
import { TextField } from '@renderer/ui/inputs/text';
import { recurrenceForm, recurrences } from '@shared/api/finance/recurrences';
import { TRANSACTION_KINDS } from '@shared/domain/finance';
import { FREQUENCIES } from '@shared/domain/recurrence';
import type { ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { CategoryPicker } from '../categories/picker';
import { useOnlyAccount } from '../transactions/only-account';
import { PartyField } from '../transactions/party-field';
import { recurrenceScreens } from './screens';

const KINDS = optionsOf(TRANSACTION_KINDS);
const FREQUENCY_OPTIONS = optionsOf(FREQUENCIES);

export default function RecurrenceForm(): ReactNode {
  const onlyAccount = useOnlyAccount();
  const form = useRecordForm({
    api: recurrences,
    screens: recurrenceScreens,
    schema: recurrenceForm,
    values: (recurrence) => ({
      kind: recurrence?.kind ?? 'payable',
      description: recurrence?.description ?? '',
      amount: recurrence?.amount ?? null,
      frequency: recurrence?.frequency ?? 'monthly',
      starts_on: recurrence?.starts_on ?? today(),
      ends_on: recurrence?.ends_on ?? null,
      account_id: recurrence?.account_id ?? onlyAccount,
      category_id: recurrence?.category_id ?? null,
      client_id: recurrence?.client_id ?? null,
      provider_id: recurrence?.provider_id ?? null,
    }),
    correctable: () => false,
    messages: { created: 'Recorrência Criada' },
    after: { create: 'show' },
  });
  const { editing, values } = form;
  return (
    <FormPage form={form}>
      <SegmentedControl
        aria-label="Tipo"
        data={KINDS}
        value={values.kind ?? undefined}
        disabled={editing}
        onChange={(kind) => form.set({ kind })}
      />
      <TextField label="Descrição" {...form.field('description')} />
      <MoneyField
        label="Valor de cada vez"
        description={
          editing ? 'As mudanças valem para as transações sem baixa que vencem de hoje em diante.' : undefined
        }
        {...form.field('amount')}
      />
      <FieldRow>
        <Picker
          label="Frequência"
          options={FREQUENCY_OPTIONS}
          disabled={editing}
          {...form.field('frequency')}
        />
        <DateField label="Primeiro vencimento" disabled={editing} {...form.field('starts_on')} />
        <DateField label="Repetir até" placeholder="Sem fim" {...form.field('ends_on')} />
      </FieldRow>
      <FieldRow>
        <AccountPicker {...form.field('account_id')} />
        <CategoryPicker clearable {...form.field('category_id')} />
      </FieldRow>
      <PartyField kind={values.kind} client={form.field('client_id')} provider={form.field('provider_id')} />
    </FormPage>
  );
}
