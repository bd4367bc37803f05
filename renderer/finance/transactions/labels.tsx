import { TagsInput } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import type { FieldProps } from '@renderer/ui/form/use-form';
import { Picker, type PickerProps } from '@renderer/ui/inputs/picker';
import { transactions } from '@shared/api/finance/transactions';
import type { ReactNode } from 'react';

const useLabels = (): string[] => useQuery(transactions.labels, {}).data?.data ?? [];

export function LabelPicker(props: PickerProps<string>): ReactNode {
  const options = useLabels().map((label) => ({ value: label, label }));
  return <Picker<string> label="Etiqueta" options={options} {...props} />;
}

export function LabelsField({ value, ...props }: FieldProps<string[]>): ReactNode {
  return (
    <TagsInput
      label="Etiquetas"
      placeholder="Separe com vírgula"
      data={useLabels()}
      limit={20}
      openOnFocus={false}
      value={value ?? []}
      {...props}
    />
  );
}
