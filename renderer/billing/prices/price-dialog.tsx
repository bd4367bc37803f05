import { FieldGroup, FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DecimalField, MoneyField } from '@renderer/ui/inputs/numbers';
import { contractPriceForm, contractPrices, type ContractPrice } from '@shared/api/billing/prices';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import { TaxProfilePicker } from '../tax-profiles/picker';

interface PriceDialogProps {
  contractId: number;
  /** With an `id`, these prices are being corrected. */
  initial: Partial<ContractPrice>;
  onClose: () => void;
}

export function PriceDialog({ contractId, initial, onClose }: PriceDialogProps): ReactNode {
  const values = {
    starts_on: initial.starts_on ?? null,
    fee: initial.fee ?? null,
    overage_rate: initial.overage_rate ?? null,
    carry_cycles: initial.carry_cycles ?? 0,
    step_minutes: initial.step_minutes ?? 0,
    off_hours_percent: initial.off_hours_percent ?? 100,
    tax_profile_id: initial.tax_profile_id ?? null,
  };
  const priceId = initial.id;
  const form = useForm({
    schema: contractPriceForm,
    initial: values,
    record: priceId ? values : undefined,
    submit: (body, { write, save, record }) =>
      priceId
        ? save({ update: contractPrices.update }, body, { record, params: { id: contractId, priceId } })
        : write(contractPrices.create, { params: { id: contractId }, body }),
    onSaved: announceAndClose('Preços salvos', onClose),
  });
  return (
    <FormModal
      form={form}
      title={priceId ? 'Corrigir preços' : 'Novos preços'}
      submitLabel="Salvar"
      width={640}
      onClose={onClose}
    >
      <FieldRow>
        <MoneyField label="Valor do ciclo" description="Cobre as horas contratadas" {...form.field('fee')} />
        <MoneyField
          label="Hora excedente"
          description="Para as horas que passarem"
          {...form.field('overage_rate')}
        />
        <DateField label="A partir de" description="Vale o ciclo inteiro" {...form.field('starts_on')} />
      </FieldRow>
      <TaxProfilePicker placeholder="O do cliente" {...form.field('tax_profile_id')} />
      <FieldGroup title="Como as horas contam">
        <FieldRow>
          <DecimalField
            label="Acumular por (ciclos)"
            description="0: o saldo não acumula"
            places={0}
            {...form.field('carry_cycles')}
          />
          <DecimalField
            label="Arredondar (minutos)"
            description="Cada atividade, para cima"
            places={0}
            {...form.field('step_minutes')}
          />
          <DecimalField
            label="Fora do horário (%)"
            description="150: uma hora conta 1:30"
            places={0}
            {...form.field('off_hours_percent')}
          />
        </FieldRow>
      </FieldGroup>
    </FormModal>
  );
}
