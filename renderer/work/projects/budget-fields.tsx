import { useCan } from '@renderer/stores/access';
import { FieldRow } from '@renderer/ui/form/form';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { DurationField, MoneyField } from '@renderer/ui/inputs/numbers';
import type { ReactNode } from 'react';

export function BudgetFields({
  seconds,
  amount,
}: Record<'seconds' | 'amount', FieldProps<number>>): ReactNode {
  const seesPrices = useCan('prices.show');
  return (
    <FieldRow>
      <DurationField label="Orçamento em horas" placeholder="Opcional" doubted="," {...seconds} />
      {seesPrices && <MoneyField label="Ou orçamento em reais" placeholder="Opcional" {...amount} />}
    </FieldRow>
  );
}
