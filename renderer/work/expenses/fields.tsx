// What the form page and the dialog have in common.
import { today } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import type { Form } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DecimalField } from '@renderer/ui/inputs/numbers';
import { Picker, type Option } from '@renderer/ui/inputs/picker';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { useOptions } from '@renderer/ui/inputs/use-options';
import type { Body } from '@shared/api/core/endpoint';
import type { FieldFault } from '@shared/api/core/fields';
import { AMOUNT_REQUIRED, DISTANCE_REQUIRED, expenses, type Expense } from '@shared/api/work/expenses';
import { mileageAmount } from '@shared/domain/mileage';
import { formatMoney, formatReais, toScaled } from '@shared/domain/money';
import type { ReactNode } from 'react';
import { ExpenseTypePicker, useExpenseTypes } from './types/picker';
import { kilometersOf } from './columns';

type Fields = Body<typeof expenses.create>;

interface Values {
  type_id: number | null;
  center_id: number | null;
  description: string | null;
  date: string | null;
  amount: number | null;
  kilometers: number | null;
  refundable: boolean | null;
  project_id: number | null;
}

export const expenseValues = (expense?: Expense): Values => ({
  type_id: expense?.type_id ?? null,
  center_id: expense?.center_id ?? null,
  description: expense?.description ?? '',
  date: expense?.date.slice(0, 10) ?? today(),
  amount: expense && !kilometersOf(expense) ? expense.amount : null,
  kilometers: expense ? kilometersOf(expense) : null,
  refundable: Boolean(expense?.refundable ?? true),
  project_id: expense?.project_id ?? null,
});

export const isIncomplete = ({ description, type_id, date }: Values): boolean =>
  !description || !type_id || !date;

interface Pricing {
  fareOf: (values: Pick<Values, 'type_id'>) => number | null;
  check: (values: Values) => (FieldFault | false)[];
  /** With the distance or the amount, whichever the type asks for. */
  toBody: (valid: Fields) => Fields;
}

/** A stored expense keeps its own fare for as long as it keeps its type. */
export function usePricing(stored?: Expense): Pricing {
  const types = useExpenseTypes().rows;
  const fareOf: Pricing['fareOf'] = ({ type_id }) =>
    Number((stored?.type_id === type_id ? stored : types.find(({ id }) => id === type_id))?.kilometer_fare) ||
    null;
  return {
    fareOf,
    check: (values) => [
      fareOf(values) ? !values.kilometers && DISTANCE_REQUIRED : !values.amount && AMOUNT_REQUIRED,
    ],
    toBody: ({ amount, kilometers, ...rest }) => ({
      ...rest,
      ...(fareOf(rest) ? { kilometers } : { amount }),
    }),
  };
}

const centerOption = ({ id, name, abbrev }: { id: number; name: string; abbrev: string }): Option => ({
  value: id,
  label: abbrev,
  detail: name,
});

function describeFare(fare: number, kilometers: number | null): string {
  const cents = mileageAmount(toScaled(Math.max(0, kilometers ?? 0), 2), toScaled(fare, 2));
  return `${formatMoney(cents)}, a ${formatReais(fare)} por km`;
}

export function ExpenseFields({
  form,
  pricing,
}: {
  form: Pick<Form<Values>, 'values' | 'field'>;
  pricing: Pricing;
}): ReactNode {
  const centers = useOptions(expenses.centers, {}, centerOption);
  const fare = pricing.fareOf(form.values);
  return (
    <>
      <FieldRow>
        <ExpenseTypePicker {...form.field('type_id')} />
        <Picker label="Centro de Custo" {...centers} {...form.field('center_id')} />
      </FieldRow>
      <TextField label="Descrição" {...form.field('description')} />
      <FieldRow>
        <DateField label="Data" {...form.field('date')} />
        {fare ? (
          <DecimalField
            key="distance"
            label="Distância (km)"
            description={describeFare(fare, form.values.kilometers)}
            {...form.field('kilometers')}
          />
        ) : (
          <DecimalField key="amount" label="Valor (R$)" placeholder="0,00" {...form.field('amount')} />
        )}
      </FieldRow>
      <CheckField label="Reembolsável" {...form.field('refundable')} />
    </>
  );
}
