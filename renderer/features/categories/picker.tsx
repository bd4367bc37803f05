import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { categories } from '@shared/api/categories';
import type { PickerRow } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';

const toOption = ({ id, name, category: group }: PickerRow<typeof categories.list>): Option => ({
  value: id,
  label: name,
  detail: group.name,
});

export function CategoryPicker(props: PickerProps): ReactNode {
  return <Picker label="Categoria" {...useOptions(categories.list, {}, toOption)} {...props} />;
}
