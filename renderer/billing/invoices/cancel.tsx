import { Alert } from '@mantine/core';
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
  const typedTaxes = invoice.taxes.filter(({ overridden }) => overridden).map(({ code }) => code);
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
      {typedTaxes.length > 0 && (
        <Alert color="yellow">
          Os impostos digitados ({typedTaxes.join(', ')}) voltam ao valor calculado. Se ainda valerem,
          digite-os de novo na prévia.
        </Alert>
      )}
      {invoice.nfse_number && (
        <Alert color="yellow">
          A NFS-e nº {invoice.nfse_number} continua valendo. Cancele-a também no emissor.
        </Alert>
      )}
    </FormModal>
  );
}
