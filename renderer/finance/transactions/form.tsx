import { SegmentedControl } from '@mantine/core';
import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DecimalField, MoneyField } from '@renderer/ui/inputs/numbers';
import { optionsOf } from '@renderer/ui/inputs/picker';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { newTransactionForm, transactions } from '@shared/api/finance/transactions';
import { TRANSACTION_KINDS } from '@shared/domain/finance';
import { originRules } from '@shared/domain/transaction-origins';
import type { ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { CategoryPicker } from '../categories/picker';
import { InstallmentsPreview } from './installments';
import { LabelsField } from './labels';
import { useOnlyAccount } from './only-account';
import { PartyField } from './party-field';
import { transactionScreens } from './screens';

const KINDS = optionsOf(TRANSACTION_KINDS);

export default function TransactionForm(): ReactNode {
  const onlyAccount = useOnlyAccount();
  const form = useRecordForm({
    api: transactions,
    screens: transactionScreens,
    schema: newTransactionForm,
    values: (entry) => ({
      kind: entry?.kind ?? 'payable',
      description: entry?.description ?? '',
      amount: entry?.amount ?? null,
      due_date: entry?.due_date ?? today(),
      installments: 1,
      account_id: entry?.account_id ?? onlyAccount,
      category_id: entry?.category_id ?? null,
      client_id: entry?.client_id ?? null,
      provider_id: entry?.provider_id ?? null,
      labels: entry?.labels ?? [],
      notes: entry?.notes ?? '',
    }),
    correctable: (): boolean => form.values.installments === 1,
    messages: { created: 'Transação Criada' },
    after: { create: 'show' },
  });
  const { kind, amount, installments, due_date } = form.values;
  const { locks } = originRules(form.query.data?.origin);
  const isSplit = (installments ?? 1) > 1;
  return (
    <FormPage form={form}>
      <SegmentedControl
        aria-label="Tipo"
        data={KINDS}
        value={kind ?? undefined}
        disabled={Boolean(locks.kind ?? form.query.data?.settled)}
        onChange={(value) => form.set({ kind: value })}
      />
      <TextField label="Descrição" {...form.field('description')} />
      <FieldRow>
        <MoneyField
          label={isSplit ? 'Valor total' : 'Valor'}
          disabled={Boolean(locks.amount)}
          {...form.field('amount')}
        />
        <DateField label={isSplit ? 'Primeiro vencimento' : 'Vencimento'} {...form.field('due_date')} />
        {!form.editing && <DecimalField label="Parcelas" places={0} {...form.field('installments')} />}
      </FieldRow>
      <InstallmentsPreview total={amount} count={installments} firstDue={due_date} />
      <FieldRow>
        <AccountPicker {...form.field('account_id')} />
        <CategoryPicker clearable {...form.field('category_id')} />
      </FieldRow>
      <PartyField kind={kind} client={form.field('client_id')} provider={form.field('provider_id')} />
      <LabelsField {...form.field('labels')} />
      <LongTextField label="Observações" {...form.field('notes')} />
    </FormPage>
  );
}
