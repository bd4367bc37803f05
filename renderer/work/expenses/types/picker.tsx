import { Picker, type Option, type OptionSource, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { expenseTypes, type ExpenseTypeOption } from '@shared/api/work/expense-types';
import type { ReactNode } from 'react';
import { fareOf } from './fare';
import { expenseTypeScreens } from './screens';

const NEEDS = { lack: 'Ainda não há tipos de despesa ativos.', screen: expenseTypeScreens.create };

const toOption = (type: ExpenseTypeOption): Option => ({
  value: type.id,
  label: type.name,
  detail: fareOf(type),
  inactive: !type.active,
});

export const useExpenseTypes = (): OptionSource & { rows: ExpenseTypeOption[] } =>
  useOptions(expenseTypes.list, {}, toOption);

export function ExpenseTypePicker(props: PickerProps): ReactNode {
  return <Picker label="Tipo" needs={NEEDS} {...useExpenseTypes()} {...props} />;
}
