import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { LongTextField } from '@renderer/ui/inputs/text';
import { cancelForm, invoices, type Invoice } from '@shared/api/billing/invoices';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import { Hint } from '../parts';

export function CancelDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactNode {
  const form = useForm({
    schema: cancelForm,
    initial: { reason: '' },
    submit: (body, { write }) => write(invoices.cancel, { params: { id: invoice.id }, body }),
    onSaved: announceAndClose('Fatura cancelada', onClose),
  });
  return (
    <FormModal
      form={form}
      title={`Cancelar a fatura nº ${invoice.number}?`}
      submitLabel="Cancelar a fatura"
      cancelLabel="Voltar"
      onClose={onClose}
    >
      <LongTextField label="Motivo" {...form.field('reason')} />
      <Hint>
        Ela guarda o número, a conta a receber é removida, e o que foi cobrado volta à prévia. Avise o
        cliente: o código Pix que ele recebeu continua aceitando pagamento.
      </Hint>
    </FormModal>
  );
}
