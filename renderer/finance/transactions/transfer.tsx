import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { transactions, transferForm } from '@shared/api/finance/transactions';
import { IconArrowsExchange } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { AccountPicker } from '../accounts/picker';

const NONE = null as number | null;

function TransferModal({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({
    schema: transferForm,
    initial: { from_account_id: NONE, to_account_id: NONE, amount: NONE, date: today(), description: '' },
    doubts: [farAhead('date')],
    submit: (body, { write }) => write(transactions.transfer, { body }),
    onSaved: () => {
      notify('success', 'Transferência registrada');
      onClose();
    },
  });
  return (
    <FormModal form={form} title="Transferir entre contas" submitLabel="Transferir" onClose={onClose}>
      <FieldRow>
        <AccountPicker label="Conta de origem" {...form.field('from_account_id')} />
        <AccountPicker label="Conta de destino" {...form.field('to_account_id')} />
      </FieldRow>
      <FieldRow>
        <MoneyField label="Valor" {...form.field('amount')} />
        <DateField label="Data" {...form.field('date')} />
      </FieldRow>
      <TextField label="Descrição" placeholder="Opcional" {...form.field('description')} />
    </FormModal>
  );
}

export function TransferButton(): ReactNode {
  const [open, setOpen] = useState(false);
  if (!useCan(transactions.transfer)) return null;
  return (
    <>
      <Button variant="default" leftSection={<IconArrowsExchange size={15} />} onClick={() => setOpen(true)}>
        Transferir
      </Button>
      {open && <TransferModal onClose={() => setOpen(false)} />}
    </>
  );
}
