import { useOffers } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { FileField, storeFile } from '@renderer/ui/files/part-file';
import { farAhead } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type Form } from '@renderer/ui/form/use-form';
import { CurrencyPicker } from '@renderer/ui/inputs/currency';
import { DateField } from '@renderer/ui/inputs/dates';
import { MoneyField } from '@renderer/ui/inputs/numbers';
import { CheckField, LongTextField, TextField } from '@renderer/ui/inputs/text';
import {
  earlyValidity,
  PROPOSAL_LINES,
  proposalForm,
  proposals,
  type Proposal,
} from '@shared/api/sales/proposals';
import { CURRENCY_SYMBOLS } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { cents, form as fields, optional } from '@shared/api/core/fields';
import { totalOf } from '@shared/domain/proposal-lines';
import { figuresOf, lineOf, readLines, storedCells, type ProposalDraft } from './proposal-draft';
import { ProposalLines } from './proposal-lines';

interface ProposalDialogProps {
  opportunityId: number;
  proposal?: Proposal;
  onClose: () => void;
}

/** With lines, the price is their total. */
const schema = fields({ ...proposalForm.entries, amount: optional(cents()) });

export function ProposalDialog({ opportunityId, proposal, onClose }: ProposalDialogProps): ReactNode {
  const hasLines = useOffers(PROPOSAL_LINES);
  const initial: ProposalDraft = {
    name: proposal?.name,
    currency: proposal?.currency ?? 'BRL',
    amount: proposal?.amount,
    date: proposal?.date.slice(0, 10) ?? today(),
    valid_until: proposal?.valid_until,
    terms: proposal?.terms,
    preferential: Boolean(proposal?.preferential),
    file: null,
    ...storedCells(proposal),
  };
  const form: Form<ProposalDraft> = useForm({
    schema,
    record: proposal,
    initial,
    check: (values) => [
      !values.keys?.length &&
        typeof values.amount !== 'number' && { field: 'amount', message: 'Preço é requerido' },
      earlyValidity(values.date, values.valid_until),
      ...readLines(values).faults,
    ],
    doubts: [farAhead('date')],
    submit: async (valid, { save, write, record }): Promise<Proposal> => {
      const { file } = form.values;
      const file_url = file ? (await storeFile(write, file, 'opportunity/items'))?.url : undefined;
      const { lines } = readLines(form.values);
      const amount = lines.length > 0 ? totalOf(lines) : (valid.amount ?? 0);
      const body = { ...valid, amount, file_url, opportunity_id: opportunityId, ...(hasLines && { lines }) };
      return save(proposals, body, { record, params: { opportunityId } });
    },
    onSaved: onClose,
  });
  const typedLines = (form.values.keys ?? []).map((key) => figuresOf(lineOf(form.values, key)));
  return (
    <FormModal
      form={form}
      title={proposal ? 'Editar Proposta' : 'Nova Proposta'}
      submitLabel={proposal ? 'Atualizar' : 'Adicionar'}
      width={hasLines ? 820 : 540}
      onClose={onClose}
    >
      <TextField label="Descrição" {...form.field('name')} />
      {hasLines && <ProposalLines form={form} />}
      <FieldRow widths={hasLines ? [2, 4, 3, 3] : [2, 4, 3]}>
        <CurrencyPicker {...form.field('currency')} />
        <MoneyField
          label="Preço"
          symbol={CURRENCY_SYMBOLS[form.values.currency ?? 'BRL']}
          {...form.field('amount')}
          {...(typedLines.length > 0 && {
            value: totalOf(typedLines),
            readOnly: true,
            variant: 'filled',
            error: undefined,
          })}
        />
        <DateField label="Data" {...form.field('date')} />
        {hasLines && <DateField label="Válida até" {...form.field('valid_until')} />}
      </FieldRow>
      {hasLines && (
        <LongTextField
          label="Condições"
          placeholder="Escopo, prazos e forma de pagamento. Saem no PDF."
          minRows={2}
          {...form.field('terms')}
        />
      )}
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
