import { Picker, type Option, type PickerProps } from '@renderer/ui/inputs/picker';
import { useOptions } from '@renderer/ui/inputs/use-options';
import { categories } from '@shared/api/finance/categories';
import type { PickerRow } from '@shared/api/core/endpoint';
import type { ReactNode } from 'react';
import { categoryScreens } from './screens';

const NEEDS = { lack: 'Ainda não há categorias.', screen: categoryScreens.create };

const toOption = ({ id, name, category: group }: PickerRow<typeof categories.list>): Option => ({
  value: id,
  label: name,
  detail: group.name,
});

export function CategoryPicker(props: PickerProps): ReactNode {
  return <Picker label="Categoria" needs={NEEDS} {...useOptions(categories.list, {}, toOption)} {...props} />;
}
