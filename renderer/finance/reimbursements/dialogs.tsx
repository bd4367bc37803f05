import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { LongTextField } from '@renderer/ui/inputs/text';
import { notifyAndLeave } from '@renderer/ui/notify';
import type { Expense } from '@shared/api/work/expenses';
import {
  reimbursementForm,
  reimbursements,
  returnForm,
  type Review,
} from '@shared/api/finance/reimbursements';
import type { Day } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { AccountPicker } from '../accounts/picker';
import { useOnlyAccount } from '../transactions/only-account';
import { transactionScreens } from '../transactions/screens';

export function ReturnDialog({ expense, onClose }: { expense: Expense; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: returnForm,
    initial: { reason: '' },
    submit: (body, { write }) => write(reimbursements.sendBack, { params: { id: expense.id }, body }),
    onSaved: onClose,
  });
  return (
    <FormModal
      form={form}
      title={`Devolver "${expense.description}"`}
      submitLabel="Devolver"
      onClose={onClose}
    >
      <LongTextField
        label="Motivo"
        description={`${expense.user.name} verá o motivo na despesa.`}
        {...form.field('reason')}
      />
    </FormModal>
  );
}

/** The review as it stood when the dialog opened: later changes must be refused, not paid unseen. */
export type Approval = Review & { until: Day };

export function PayableDialog({ approval, onClose }: { approval: Approval; onClose: () => void }): ReactNode {
  const { user, amount, until, fingerprint } = approval;
  const navigate = useNavigate();
  const form = useForm({
    schema: reimbursementForm,
    initial: { until, fingerprint, due_date: today(), account_id: useOnlyAccount() },
    submit: (body, { write }) => write(reimbursements.create, { params: { id: user.id }, body }),
    onSaved: ({ id }) => {
      notifyAndLeave('Reembolso Gerado');
      void navigate(transactionScreens.show.to({ id }));
    },
  });
  return (
    <FormModal
      form={form}
      title={`Reembolsar ${formatMoney(amount)} a ${user.name}`}
      submitLabel="Gerar conta a pagar"
      onClose={onClose}
    >
      <FieldRow>
        <AccountPicker {...form.field('account_id')} />
        <DateField label="Vencimento" {...form.field('due_date')} />
      </FieldRow>
    </FormModal>
  );
}
