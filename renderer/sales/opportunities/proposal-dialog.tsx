import { today } from '@renderer/stores/clock';
import { FileField, storeFile } from '@renderer/ui/files/part-file';
import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { CurrencyPicker } from '@renderer/ui/inputs/currency';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { proposalForm, proposals, type Proposal } from '@shared/api/sales/proposals';
import { CURRENCY_SYMBOLS } from '@shared/domain/money';
import type { ReactNode } from 'react';

interface ProposalDialogProps {
  opportunityId: number;
  proposal?: Proposal;
  onClose: () => void;
}

export function ProposalDialog({ opportunityId, proposal, onClose }: ProposalDialogProps): ReactNode {
  const form = useForm({
    schema: proposalForm,
    record: proposal,
    initial: {
      name: proposal?.name,
      currency: proposal?.currency ?? 'BRL',
      amount: proposal?.amount,
      date: proposal?.date.slice(0, 10) ?? today(),
      preferential: Boolean(proposal?.preferential),
      file: null as File | null,
    },
    doubts: [farAhead('date')],
    submit: async (valid, { save, write, record }): Promise<Proposal> => {
      const { file } = form.values;
      const file_url = file ? (await storeFile(write, file, 'opportunity/items'))?.url : undefined;
      const body = { ...valid, file_url, opportunity_id: opportunityId };
      return save(proposals, body, { record, params: { opportunityId } });
    },
    onSaved: onClose,
  });
  return (
    <FormModal
      form={form}
      title={proposal ? 'Editar Proposta' : 'Nova Proposta'}
      submitLabel={proposal ? 'Atualizar' : 'Adicionar'}
      width={540}
      onClose={onClose}
    >
      <TextField label="Descrição" {...form.field('name')} />
      <FieldRow widths={[2, 4, 3]}>
        <CurrencyPicker {...form.field('currency')} />
        <MoneyField
          label="Preço"
          symbol={CURRENCY_SYMBOLS[form.values.currency ?? 'BRL']}
          {...form.field('amount')}
        />
        <DateField label="Data" {...form.field('date')} />
      </FieldRow>
      <FileField
        label="Arquivo"
        placeholder={proposal?.file_url ? 'Substituir o arquivo atual' : 'Escolher arquivo'}
        {...form.field('file')}
      />
      <CheckField
        label="Preferencial"
        description="Conta no valor da oportunidade."
        {...form.field('preferential')}
      />
    </FormModal>
  );
}
