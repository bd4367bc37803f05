import { today } from '@renderer/stores/clock';
import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { notify } from '@renderer/ui/notify';
import { Fact, Facts } from '@renderer/ui/record/record-page';
import { settlementForm, transactions, type Transaction } from '@shared/api/finance/transactions';
import { counted } from '@shared/domain/counts';
import { TRANSACTION_KINDS } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { useState, type ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';
import { openAmount } from './columns';

const SETTLE = 'Dar baixa';

export function SettleModal({ entry, onClose }: { entry: Transaction; onClose: () => void }): ReactNode {
  const open = openAmount(entry);
  // The amount proposed stays put, since a try whose answer was lost changes what is open.
  const [proposed] = useState(open);
  const form = useForm({
    schema: settlementForm,
    initial: { amount: proposed, date: today(), account_id: entry.account_id },
    doubts: [farAhead('date')],
    check: ({ amount }) => [amount === null && { field: 'amount', message: 'Valor é requerido' }],
    submit: (body, { write }) => write(transactions.settle, { params: { id: entry.id }, body }),
    onSaved: () => {
      notify('success', 'Baixa registrada');
      onClose();
    },
  });
  return (
    <FormModal form={form} title={SETTLE} submitLabel={SETTLE} onClose={onClose}>
      <MoneyField
        label={entry.kind === 'payable' ? 'Valor pago' : 'Valor recebido'}
        description={`Restam ${formatMoney(open)}. Com um valor menor, a diferença continua em aberto.`}
        {...form.field('amount')}
      />
      <FieldRow>
        <DateField label="Data" {...form.field('date')} />
        <AccountPicker {...form.field('account_id')} />
      </FieldRow>
    </FormModal>
  );
}

interface SettleManyProps {
  entries: Transaction[];
  onSettled: () => void;
  onClose: () => void;
}

export function SettleManyModal({ entries, onSettled, onClose }: SettleManyProps): ReactNode {
  const ids = entries.map(({ id }) => id);
  const sums = [...Map.groupBy(entries, ({ kind }) => kind)].map(
    ([kind, group]) => [kind, sumOf(group, openAmount)] as const,
  );
  const form = useForm({
    schema: settlementForm,
    initial: { date: today(), account_id: null as number | null },
    doubts: [farAhead('date')],
    submit: ({ date, account_id }, { write }) =>
      write(transactions.settleMany, {
        body: { ids, date, account_id, confirmed: Object.fromEntries(sums) },
      }),
    onSaved: ({ message }) => {
      notify('success', message);
      onSettled();
      onClose();
    },
  });
  const title = `${SETTLE} em ${counted(ids.length, 'transação', 'transações')}`;
  return (
    <FormModal form={form} title={title} submitLabel={SETTLE} onClose={onClose}>
      <Facts>
        {sums.map(([kind, sum]) => (
          <Fact key={kind} label={TRANSACTION_KINDS[kind]}>
            {formatMoney(sum)}
          </Fact>
        ))}
      </Facts>
      <FieldRow>
        <DateField label="Data" {...form.field('date')} />
        <AccountPicker clearable placeholder="A de cada transação" {...form.field('account_id')} />
      </FieldRow>
    </FormModal>
  );
}
