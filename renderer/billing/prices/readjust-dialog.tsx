import { useQuery } from '@renderer/stores/queries';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { contractPrices, readjustmentForm } from '@shared/api/billing/prices';
import { readjusted } from '@shared/domain/billing/prices';
import type { Day } from '@shared/domain/calendar';
import { formatMoney } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { announceAndClose } from '../../work/policies/editing';
import { Hint, PercentField } from '../parts';

interface ReadjustDialogProps {
  contractId: number;
  startsOn: Day;
  onClose: () => void;
}

export function ReadjustDialog({ contractId: id, startsOn, onClose }: ReadjustDialogProps): ReactNode {
  const form = useForm({
    schema: readjustmentForm,
    initial: { percent: null as number | null, starts_on: startsOn },
    submit: (body, { write }) => write(contractPrices.readjust, { params: { id }, body }),
    onSaved: announceAndClose('Preços reajustados', onClose),
  });
  const { percent, starts_on } = form.values;
  const prices = useQuery(contractPrices.list, { params: { id } }).data?.data;
  const before = prices?.findLast(({ cycle_from }) => cycle_from < (starts_on ?? ''));
  const change = (cents: number): string =>
    `de ${formatMoney(cents)} para ${formatMoney(readjusted(cents, percent ?? 0))}`;
  return (
    <FormModal form={form} title="Reajustar os preços" submitLabel="Reajustar" onClose={onClose}>
      <FieldRow>
        <PercentField
          label="Percentual"
          description="Zero mantém por mais um ano"
          {...form.field('percent')}
        />
        <DateField label="A partir de" description="Vale o ciclo inteiro" {...form.field('starts_on')} />
      </FieldRow>
      {before && (
        <Hint>
          O ciclo vai {change(before.fee)}, e a hora excedente {change(before.overage_rate)}.
        </Hint>
      )}
    </FormModal>
  );
}
