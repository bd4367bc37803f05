import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { LongTextField } from '@renderer/ui/inputs/text';
import { notifyAndLeave } from '@renderer/ui/notify';
import type { Draft } from '@shared/api/billing/drafts';
import { invoices, issueForm } from '@shared/api/billing/invoices';
import { MAIL_NOT_CONFIGURED } from '@shared/api/platform/mail';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useIsMailOff } from '../letters/status';
import { Hint } from '../parts';
import { invoiceScreens } from '../screens';
import { invoiceName } from '../words';

/** `draft` is as it stood when the dialog opened: later changes must be refused, not billed unseen. */
export function IssueDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const { client, client_id, month, fingerprint, due_date, net, recipients } = draft;
  const navigate = useNavigate();
  const isMailOff = useIsMailOff();
  const mailing =
    recipients.length > 0
      ? `O PDF segue por e-mail para ${recipients.join(', ')}.`
      : 'O cliente não tem destinatários, e não receberá o e-mail.';
  const form = useForm({
    schema: issueForm,
    initial: { client_id, month, fingerprint, due_date, notes: '' },
    submit: (body, { write }) => write(invoices.create, { body }),
    onSaved: (invoice) => {
      notifyAndLeave(`${invoiceName(invoice)} emitida`);
      void navigate(invoiceScreens.show.to({ id: invoice.id }), { replace: true });
    },
  });
  return (
    <FormModal
      form={form}
      title={`Faturar ${formatMoney(net)} a ${client.name}`}
      submitLabel="Emitir"
      onClose={onClose}
    >
      <DateField label="Vencimento" w={200} {...form.field('due_date')} />
      <LongTextField
        label="Observações"
        description="Saem na fatura. Por exemplo, o número do pedido do cliente."
        {...form.field('notes')}
      />
      <Hint>
        {isMailOff ? MAIL_NOT_CONFIGURED : mailing} As horas faturadas não mudam mais, a menos que a fatura
        seja cancelada.
      </Hint>
    </FormModal>
  );
}
