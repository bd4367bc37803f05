import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { drafts, taxOverrideForm, type Draft } from '@shared/api/billing/drafts';
import type { Tax } from '@shared/api/billing/figures';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import { formatAmount } from '../words';

export function TaxDialog({
  draft,
  tax,
  onClose,
}: {
  draft: Draft;
  tax: Tax;
  onClose: () => void;
}): ReactNode {
  const form = useForm({
    schema: taxOverrideForm,
    initial: { month: draft.month, code: tax.code, amount: tax.overridden ? tax.amount : null },
    submit: (body, { write }) => write(drafts.overrideTax, { params: { clientId: draft.client_id }, body }),
    onSaved: announceAndClose('Prévia atualizada', onClose),
  });
  return (
    <FormModal form={form} title={`Alterar ${tax.code}`} submitLabel="Salvar" width={400} onClose={onClose}>
      <MoneyField
        label="Valor"
        description="Vale só para esta fatura. Em branco, volta ao valor calculado."
        placeholder={formatAmount(tax.computed ?? 0)}
        {...form.field('amount')}
      />
    </FormModal>
  );
}
